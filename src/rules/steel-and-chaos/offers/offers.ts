import type { ChoiceReaders } from "../../core/choices.ts";
import { offerOf, type Action, type OfferDetails } from "../../core/action.ts";
import { ofType } from "../../core/fighter.ts";
import { amountOffer } from "../../core/helpers/gm-tools.ts";
import type { Input, Offer } from "../../core/offer.ts";
import { text } from "../../core/text.ts";
import { actionsText, isTimed, roundOf } from "../mechanics/actions.ts";
import { attacksOf, attackTitle } from "../derive/arsenal.ts";
import { attackOffer, totalsFor } from "./attack-offers.ts";
import { MARKS, DECLARE, DETAIL, REPLAN, HOLD, MARK, EXCUSE } from "../features/declaration.ts";
import { feetPerAction } from "../derive/distance.ts";
import type { Combatant, SteelFight, SteelSituation } from "../model/game.ts";
import { reloadActions } from "../derive/proficiency.ts";
import { TOGGLES, DAMAGE, HEAL, TOGGLE, ROLL_HIT_POINTS } from "../features/upkeep.ts";
import { isMortal } from "../derive/vitals.ts";
import { RELOAD, MOVE, TASK, EVADE } from "../features/tasks.ts";
import { START_TIMER, PAUSE_TIMER, END_ROUND } from "../features/round.ts";

const PLAN: Input<"plan"> = { name: "plan", kind: "text", label: text("steel-and-chaos.input.plan") };

const DAMAGE_INPUTS: readonly Input<"mega" | "spot" | "against">[] = [
  { name: "mega", kind: "flag", label: text("steel-and-chaos.input.mega") },
  { name: "spot", kind: "text", label: text("steel-and-chaos.input.spot") },
  { name: "against", kind: "number", min: 0, label: text("steel-and-chaos.input.against") },
];

export function offers(
  fighter: Combatant,
  situation: SteelSituation,
  [target]: readonly Combatant[],
): Offer[] {
  const { fight, library } = situation;
  const inFight = fight !== null && fight.round > 0 && fight.order.includes(fighter.id);
  const reloads = ofType(fighter.items, "steelGun").map((gun) =>
    offer(RELOAD, "rotate", {
      group: "item",
      item: gun.id,
      detail: actionsText(reloadActions(fighter, gun)),
    }),
  );
  return [
    ...attacksOf(fighter, library).map((attack) => attackOffer(fighter, attack, situation, target ?? null)),
    ...reloads,
    ...(inFight ? roundOffers(fighter, fight, situation) : []),
    ...(fighter.system.pilot > 0 ? [offer(EVADE, "shuffle", { takes: ["modifier"] })] : []),
    ...(isMortal(fighter) && !inFight ? [offer(ROLL_HIT_POINTS, "dice", { group: "sheet" })] : []),
    ...TOGGLES.map((status) => toggleOffer(fighter, status)),
    amountOffer(DAMAGE, { inputs: DAMAGE_INPUTS, hint: text("steel-and-chaos.actionHint.damage") }),
    amountOffer(HEAL, { hint: text("steel-and-chaos.actionHint.heal") }),
  ];
}

/** What a fighter in the tracker can do about the round itself. The tracker's panel shows these too. */
export function roundOffers(fighter: Combatant, fight: SteelFight, situation: SteelSituation): Offer[] {
  return [...planOffers(fighter, fight, situation), ...gmOffers(fighter, fight, situation)];
}

function planOffers(fighter: Combatant, fight: SteelFight, situation: SteelSituation): Offer[] {
  const { phase } = fight.state;
  const declared = roundOf(fighter, fight).timing !== "undeclared";
  const detail = declared ? [offer(DETAIL, "pen", { group: "more", ask: true, inputs: [PLAN] })] : [];
  if (phase === "declare")
    return [
      offer(DECLARE, "bullhorn", { ask: true, inputs: [PLAN, repeatInput(fighter, situation)] }),
      ...detail,
    ];
  if (phase !== "resolve") return [];
  return [
    offer(MOVE, "person-running", {
      detail: text("steel-and-chaos.card.feet", { feet: feetPerAction(fighter) }),
    }),
    offer(TASK, "hand", { inputs: [PLAN] }),
    ...(declared
      ? [offer(REPLAN, "arrows-rotate", { detail: actionsText(1), ask: true, inputs: [PLAN] })]
      : []),
    offer(HOLD, "shield-halved"),
    ...detail,
  ];
}

/** The timer's buttons are for the tracker's panel, which sends them for any fighter in the fight. */
function gmOffers(fighter: Combatant, fight: SteelFight, { rules }: SteelSituation): Offer[] {
  const { phase, runningSince } = fight.state;
  const found: Offer[] = [];
  if (phase === "resolve" || phase === "extra")
    found.push(offer(END_ROUND, "forward-fast", { group: "sheet" }));
  else if (runningSince !== null) found.push(offer(PAUSE_TIMER, "pause", { group: "sheet" }));
  else if (rules.timer) found.push(offer(START_TIMER, "play", { group: "sheet" }));
  if ((phase !== "declare" && phase !== "resolve") || !isTimed(fighter, rules)) return found;

  const { timing } = roundOf(fighter, fight);
  for (const mark of MARKS.filter((each) => each !== timing)) {
    const label = text(`steel-and-chaos.mark.${mark}`);
    found.push(offer(MARK, "stopwatch", { group: "gm", choices: { timing: mark }, label }));
  }
  if (timing === "late") found.push(offer(EXCUSE, "masks-theater", { group: "gm" }));
  return found;
}

function toggleOffer({ statuses }: Combatant, status: (typeof TOGGLES)[number]): Offer {
  return offer(TOGGLE, statuses.includes(status) ? "toggle-on" : "toggle-off", {
    group: "sheet",
    choices: { status },
    label: text(`status.${status}`),
    hint: text(`steel-and-chaos.statusHint.${status}`),
  });
}

function repeatInput(fighter: Combatant, situation: SteelSituation): Input<"repeat"> {
  const possible = attacksOf(fighter, situation.library).filter((attack) =>
    totalsFor(fighter, attack, situation),
  );
  const options = [
    { id: "", label: text("steel-and-chaos.input.noRepeat") },
    ...possible.map((attack) => ({ id: attack.id, label: attackTitle(attack) })),
  ];
  return { name: "repeat", kind: "one", label: text("steel-and-chaos.input.repeat"), options };
}

function offer<C extends ChoiceReaders>(
  action: Action<unknown, unknown, C>,
  glyph: string,
  details?: NoInfer<OfferDetails<C>>,
): Offer {
  const label = text(`steel-and-chaos.action.${action.id}`);
  const hint = text(`steel-and-chaos.actionHint.${action.id}`);
  return offerOf(action, { group: "action", label, hint, glyph }, details);
}
