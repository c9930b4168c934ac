import { say } from "../../foundry/words.ts";
import type { Offer } from "../../rules/core/offer.ts";
import { text } from "../../rules/core/text.ts";
import {
  actionsLeft,
  hasExtraAttack,
  isTimed,
  roundOf,
} from "../../rules/steel-and-chaos/mechanics/actions.ts";
import { planOf, TIMING_TONES } from "../../rules/steel-and-chaos/features/declaration.ts";
import type { Combatant, Steel, SteelFight } from "../../rules/steel-and-chaos/model/game.ts";
import { lineUp } from "../../rules/steel-and-chaos/mechanics/initiative.ts";
import { roundOffers } from "../../rules/steel-and-chaos/offers/offers.ts";
import { clockFace, secondsOnTimer } from "../../rules/steel-and-chaos/mechanics/timer.ts";
import { isOut } from "../../rules/steel-and-chaos/derive/vitals.ts";
import type { ButtonView } from "../offers/buttons.ts";
import type { TrackerKit } from "../ruleset-ui.ts";
import type { TagView } from "../sheets/views.ts";

interface ClockView {
  readonly face: string;
  readonly running: boolean;
  readonly since: number;
  readonly marks: string;
}

interface FighterView {
  readonly name: string;
  readonly current: boolean;
  readonly timing: TagView | false;
  readonly left: string | false;
  readonly plan: readonly string[];
  readonly buttons: readonly ButtonView[];
}

interface RoundView {
  readonly steps: readonly { readonly label: string; readonly current: boolean }[];
  readonly clock: ClockView | false;
  readonly headline: string;
  readonly fighters: readonly FighterView[];
  readonly buttons: readonly ButtonView[];
  readonly hint: string | false;
}

const STEPS = ["positions", "declare", "resolve"] as const;
const FOR_THE_ROUND = ["startTimer", "pauseTimer", "endRound"];

export function roundPanel(kit: TrackerKit<Steel>): RoundView | null {
  const { situation, isGm } = kit;
  const { fight, rules } = situation;
  const everyone = fight ? lineUp(situation, fight) : [];
  const [anyone] = everyone;
  if (!fight || !anyone) return null;

  const { phase, pass } = fight.state;
  const shown = everyone.filter((fighter) => !isOut(fighter) && isListed(kit, fight, fighter));
  const forTheRound = buttonsFor(kit, fight, anyone, ({ action }) => isGm && FOR_THE_ROUND.includes(action));
  return {
    steps: STEPS.map((step) => ({
      label: say(text(`steel-and-chaos.phase.${step}`)),
      current: step === (phase === "extra" ? "resolve" : phase),
    })),
    clock: phase === "declare" && rules.timer && clockView(kit, fight),
    headline: say(text(`steel-and-chaos.panel.${phase}`, { pass })),
    fighters: phase === "positions" ? [] : shown.map((fighter) => fighterView(kit, fight, fighter)),
    buttons: forTheRound,
    hint: isGm && phase === "declare" && say(text("steel-and-chaos.panel.closeHint")),
  };
}

function clockView({ situation: { rules, now } }: TrackerKit<Steel>, { state }: SteelFight): ClockView {
  const marks = { early: clockFace(rules.earlySeconds), late: clockFace(rules.lateSeconds) };
  return {
    face: clockFace(secondsOnTimer(state, now)),
    running: state.runningSince !== null,
    since: (state.runningSince ?? now) - state.bankedTime,
    marks: say(text("steel-and-chaos.panel.marks", marks)),
  };
}

/** Players see each other. The GM also sees the NPCs that have a call to make, a plan, or the turn. */
function isListed({ situation, isGm }: TrackerKit<Steel>, fight: SteelFight, fighter: Combatant): boolean {
  if (!isGm) return fighter.player && !fighter.hidden;
  const hasPlan = roundOf(fighter, fight).timing !== "undeclared";
  return isTimed(fighter, situation.rules) || hasPlan || fight.current === fighter.id;
}

function fighterView(kit: TrackerKit<Steel>, fight: SteelFight, fighter: Combatant): FighterView {
  const { rules, library } = kit.situation;
  const round = roundOf(fighter, fight);
  const declaring = fight.state.phase === "declare";
  const isShown = ({ action }: Offer): boolean => {
    if (action === "declare") return round.timing === "undeclared";
    return kit.isGm && (action === "excuse" || (action === "mark" && declaring && !rules.timer));
  };
  const key = hasExtraAttack(fighter, fight, rules)
    ? "steel-and-chaos.panel.leftAndExtra"
    : "steel-and-chaos.panel.left";
  return {
    name: fighter.name,
    current: fight.current === fighter.id,
    timing: declaring && {
      label: say(text(`steel-and-chaos.timing.${round.timing}`)),
      tone: TIMING_TONES[round.timing],
    },
    left: !declaring && say(text(key, { left: actionsLeft(fighter, fight) })),
    plan: planOf(fighter, round, library).map((words) => say(words)),
    buttons: buttonsFor(kit, fight, fighter, isShown),
  };
}

function buttonsFor(
  kit: TrackerKit<Steel>,
  fight: SteelFight,
  fighter: Combatant,
  wanted: (offer: Offer) => boolean,
): ButtonView[] {
  return roundOffers(fighter, fight, kit.situation)
    .filter(wanted)
    .flatMap(
      (offer) =>
        kit.button(fighter, {
          ...offer,
          targets: [],
          glyph: offer.action === "mark" ? undefined : offer.glyph,
        }) ?? [],
    );
}
