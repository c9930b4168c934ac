import type { Flow, Manner } from "../../rules/combat-flow/model/game.ts";
import { armorOf, freeHands } from "../../rules/combat-flow/derive/gear.ts";
import { metresFor } from "../../rules/combat-flow/mechanics/movement.ts";
import { whyNotReact, guardDice, guardOf } from "../../rules/combat-flow/features/reactions.ts";
import { traitDie } from "../../rules/combat-flow/mechanics/rolls.ts";
import { REACTIONS, TRAITS } from "../../rules/combat-flow/model/terms.ts";
import { ACTIONS_TO_TREAT, isAtRisk, treatmentOf } from "../../rules/combat-flow/features/treatment.ts";
import { text } from "../../rules/core/text.ts";
import type { SheetKit } from "../sheets/sheet-kit.ts";
import { helpView, type HelpView } from "./help-view.ts";
import { gearSections, handRows } from "./rows.ts";
import type { ButtonView } from "../offers/buttons.ts";
import type { RowView, SectionView } from "../sheets/views.ts";

interface FighterView {
  readonly subtitle: string;
  readonly armor: number;
  readonly move: number;
  readonly hands: { readonly free: number; readonly all: number };
  readonly treatment: TreatmentView | null;
  readonly actions: readonly ButtonView[];
  readonly weapons: readonly RowView[];
  readonly shields: readonly RowView[];
  readonly manners: readonly string[];
  readonly reactions: readonly ReactionView[];
  readonly traits: readonly { readonly label: string; readonly level: number; readonly sides: number }[];
  readonly skills: readonly ButtonView[];
  readonly gear: readonly SectionView[];
  readonly help: HelpView;
}

interface TreatmentView {
  readonly title: string;
  readonly progress: { readonly actions: number; readonly of: number };
  readonly state: string;
  readonly buttons: readonly ButtonView[];
}

interface ReactionView {
  readonly label: string;
  readonly dice: string;
  readonly stops: string | false;
  readonly against: readonly { readonly barred: string | null | undefined }[];
}

const MANNERS: readonly Manner[] = ["melee", "ranged", "gunfire"];

export function fighterView(kit: SheetKit<Flow>): FighterView {
  const { fighter, situation } = kit;
  const { body, hands, traits } = fighter.system;
  const treating = treatmentOf(fighter, situation)?.kind;
  return {
    subtitle: kit.say(text(`combat-flow.body.${body}`)),
    armor: armorOf(fighter),
    move: metresFor(fighter, "move"),
    hands: { free: freeHands(fighter), all: hands },
    treatment: treatmentView(kit),
    // The button that continues a treatment stands on its panel.
    actions: kit.buttons(({ action, group }) => group === "action" && action !== treating),
    ...handRows(kit),
    manners: MANNERS.map((manner) => kit.say(text(`combat-flow.sheet.manner.${manner}`))),
    reactions: reactionRows(kit),
    traits: TRAITS.map((trait) => ({
      label: kit.say(text(`combat-flow.trait.${trait}`)),
      level: traits[trait],
      sides: traitDie(traits[trait], situation.rules),
    })),
    skills: kit.buttons(({ action }) => action === "check"),
    gear: gearSections(kit),
    help: helpView(kit),
  };
}

function treatmentView(kit: SheetKit<Flow>): TreatmentView | null {
  const { fighter, situation } = kit;
  const treatment = treatmentOf(fighter, situation);
  if (!treatment) return null;
  const { kind, actions } = treatment;
  const patient = situation.fighters.get(treatment.patient)?.name ?? text("combat-flow.sheet.someone");
  const sentences = [
    text(actions < ACTIONS_TO_TREAT ? "combat-flow.sheet.needsAction" : "combat-flow.sheet.landsNextTurn"),
    text(isAtRisk(fighter, situation) ? "combat-flow.sheet.atRisk" : "combat-flow.sheet.pastRisk"),
  ];
  const activity = text(`combat-flow.activity.${kind}`);
  return {
    title: kit.say(text("combat-flow.sheet.treating", { activity, patient })),
    progress: { actions, of: ACTIONS_TO_TREAT },
    state: sentences.map((sentence) => kit.say(sentence)).join(" "),
    buttons: kit.buttons(({ action }) => action === kind || action === "stopTreating"),
  };
}

/** Each reaction's dice, and what it could be used against as the fighter stands now. */
function reactionRows(kit: SheetKit<Flow>): ReactionView[] {
  const { fighter, situation } = kit;
  const shown = REACTIONS.filter((each) => each !== "blockWeapons" || !whyNotReact(fighter, each, "melee"));
  return shown.map((reaction) => {
    const guard = guardOf(fighter, reaction, situation.rules);
    return {
      label: kit.say(text(`combat-flow.reaction.${reaction}`)),
      dice: guardDice(fighter, guard, situation.rules),
      stops: guard.stops > 0 && kit.say(text("combat-flow.sheet.stops", { stops: guard.stops })),
      against: MANNERS.map((manner) => {
        const why = whyNotReact(fighter, reaction, manner);
        return { barred: why && kit.say(text("combat-flow.sheet.barred", { why })) };
      }),
    };
  });
}
