import { offerOf } from "../../core/action.ts";
import { optionOf } from "../../core/helpers/lookup.ts";
import type { Input, Offer } from "../../core/offer.ts";
import { totalOf } from "../../core/sum.ts";
import { signed, text, type Word } from "../../core/text.ts";
import { actionsText } from "../mechanics/actions.ts";
import { isCalled, offHandGuns, pairableWeapons, type Attack } from "../derive/arsenal.ts";
import { spotsOn } from "../mechanics/damage.ts";
import type { Combatant, Gun, SteelGear, SteelSituation } from "../model/game.ts";
import type { Shot } from "../model/items.ts";
import { meleeStrike } from "../features/melee.ts";
import { quoteShot, SHARPSHOOTER_BONUSES, type Quote } from "../derive/proficiency.ts";
import { findShotTable } from "../model/tables.ts";
import { ATTACK } from "../features/attack.ts";

/** An attack worked out in advance: a total for each roll, and its cost. */
export interface Totals {
  readonly bonuses: readonly number[];
  readonly actions: number;
}

type Tables = Pick<SteelSituation, "library" | "rules">;

const UNSEEN: Input<"unseen"> = { name: "unseen", kind: "flag", label: text("steel-and-chaos.input.unseen") };

/** Null where the fighter's tier rules the shot out. */
export function totalsFor(fighter: Combatant, attack: Attack, situation: Tables): Totals | null {
  if (!isShot(attack)) {
    const { weapon } = attack;
    return { bonuses: [totalOf(meleeStrike(fighter, weapon).terms)], actions: weapon.system.actions };
  }
  const table = findShotTable(situation);
  const { weapon, mode: shot } = attack;
  const quote = (gun: Gun, offHand: boolean): Quote | null =>
    table ? quoteShot({ shooter: fighter, gun, shot, offHand }, table, situation.rules) : null;
  const main = quote(weapon, false);
  const [other] = shot === "dual" ? offHandGuns(fighter, weapon) : [];
  const quotes = [main, other && quote(other, true)].flatMap((each) => each ?? []);
  return main && { bonuses: quotes.map(({ terms }) => totalOf(terms)), actions: main.actions };
}

export function attackOffer(
  fighter: Combatant,
  attack: Attack,
  situation: Tables,
  target: Combatant | null,
): Offer {
  const { weapon, mode } = attack;
  const totals = totalsFor(fighter, attack, situation);
  const common = {
    detail: totalsText(totals),
    inputs: [...(isShot(attack) ? shotInputs(fighter, attack, target) : twinInputs(fighter, attack)), UNSEEN],
    takes: isShot(attack) ? (["modifier", "range"] as const) : (["modifier"] as const),
  };
  if (!fighter.items.includes(weapon))
    return offerOf(
      ATTACK,
      { group: "attack", label: weapon.name, hint: weapon.system.damage },
      { ...common, choices: { blow: weapon.id } },
    );
  const words = {
    label: text(`steel-and-chaos.mode.${mode}`),
    hint: text(`steel-and-chaos.modeHint.${mode}`),
  };
  // A shot that the tier rules out is for the sheet alone, where it says why.
  const group = totals ? "attack" : "sheet";
  return offerOf(ATTACK, { group, ...words }, { ...common, item: weapon.id, choices: { mode } });
}

/** The cost is left out where it is the usual one action. */
function totalsText(totals: Totals | null): Word {
  if (!totals) return "—";
  const bonus = totals.bonuses.map(signed).join("/");
  return totals.actions === 1
    ? bonus
    : text("steel-and-chaos.card.totals", { bonus, cost: actionsText(totals.actions) });
}

function isShot(attack: Attack): attack is Extract<Attack, { weapon: Gun }> {
  return attack.weapon.type === "steelGun";
}

function shotInputs(
  fighter: Combatant,
  { weapon, mode }: { weapon: Gun; mode: Shot },
  target: Combatant | null,
): Input<"second" | "spot" | "sharpshooter">[] {
  if (mode === "dual") return secondInput(offHandGuns(fighter, weapon));
  if (isCalled(mode)) return [spotInput(target)];
  if (mode !== "aimed" || !fighter.system.guns[weapon.system.category].sharpshooter) return [];
  const options = [
    { id: "", label: text("steel-and-chaos.input.higher") },
    ...SHARPSHOOTER_BONUSES.map((id) => ({ id, label: text(`steel-and-chaos.sharpshooter.${id}`) })),
  ];
  return [{ name: "sharpshooter", kind: "one", label: text("steel-and-chaos.field.sharpshooter"), options }];
}

function spotInput(target: Combatant | null): Input<"spot"> {
  const spots = spotsOn(target);
  const label = text("steel-and-chaos.input.spot");
  if (spots.length < 2) return { name: "spot", kind: "text", label, initial: spots[0] ?? "" };
  return { name: "spot", kind: "one", label, options: spots.map((id) => ({ id, label: id })) };
}

function twinInputs(fighter: Combatant, { weapon, mode }: Attack): Input<"second">[] {
  return mode === "twin" ? secondInput(pairableWeapons(fighter).filter(({ id }) => id !== weapon.id)) : [];
}

function secondInput(weapons: readonly SteelGear[]): Input<"second">[] {
  const options = weapons.map(optionOf);
  return options.length > 1
    ? [{ name: "second", kind: "one", label: text("steel-and-chaos.input.second"), options }]
    : [];
}
