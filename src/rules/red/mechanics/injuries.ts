import { rollPool } from "../../core/dice.ts";
import { ofType } from "../../core/fighter.ts";
import { requirePacked } from "../../core/helpers/lookup.ts";
import type { Option } from "../../core/outcome.ts";
import type { Term } from "../../core/sum.ts";
import { text } from "../../core/text.ts";
import { loseGrip } from "./hands.ts";
import { has } from "../derive/effects.ts";
import { updatePerson } from "./update.ts";
import type { HitLocation } from "../model/items.ts";
import { nextTurnStamp } from "./clock.ts";
import type { RedItem, Person, RedPlay, RedSituation } from "../model/types.ts";

export type Injury = RedItem<"injury">;

export const BONUS_DAMAGE = 5;

const LEGS = 2;

/** Ignores armor, and is not multiplied. It is dealt even when the table has no injury left to give. */
export function bonusDamage(injury: Injury | null): Term {
  return { label: injury?.name ?? text("red.term.criticalInjury"), value: BONUS_DAMAGE };
}

/** Gives the pack's injury, unless the person has it already. */
export function inflict(
  play: RedPlay,
  person: Person,
  key: string,
  until: number | null = null,
): Injury | null {
  const model = requirePacked(play.situation, "injury", key);
  const passing = ofType(person.items, "injury").find(
    ({ system }) => system.key === key && system.until !== null,
  );
  if (until !== null && passing) play.updateItem(person, passing, { until });
  if (lasting(person, key).length > 0 || (until !== null && passing)) return null;
  return add(play, person, { ...model, system: { ...model.system, until } });
}

/** Unlike other injuries it can be had twice, while an unbroken leg remains. */
export function breakLeg(play: RedPlay, person: Person): Injury | null {
  const ruined = lasting(person, "broken-leg").length + lasting(person, "dismembered-leg").length;
  return ruined < LEGS ? add(play, person, requirePacked(play.situation, "injury", "broken-leg")) : null;
}

/** Expansive rounds that cause a Foreign Object cause a second injury too. */
export function rollInjury(
  play: RedPlay,
  person: Person,
  location: HitLocation,
  expansive: boolean,
): Injury | null {
  const table = play.situation.library.all("injury");
  const isOpen = ({ system }: Injury): boolean =>
    system.location === location && system.roll >= 2 && lasting(person, system.key).length === 0;
  while (table.some(isOpen)) {
    const { faces, total } = rollPool(play.diceFor("injury"), 2, 6);
    play.sum(
      text("red.term.criticalInjury"),
      [{ label: text(`red.location.${location}`), value: total, faces }],
      { about: person.id },
    );
    // A GM's own injury comes after the pack's, and takes its row.
    const row = table.findLast((each) => each.system.roll === total && isOpen(each));
    if (!row) continue;
    const injury = add(play, person, row);
    if (expansive && row.system.key.startsWith("foreign-object")) rollInjury(play, person, location, false);
    return injury;
  }
  return null;
}

/** The injuries on the two tables, by key. A GM's own comes after the pack's, and takes its place. */
function injuriesIn({ library }: RedSituation): Map<string, Injury> {
  const rows = library.all("injury").filter(({ system }) => system.roll >= 2);
  return new Map(rows.map((injury) => [injury.system.key || injury.name, injury]));
}

export function injuryOptions(situation: RedSituation): Option[] {
  return [...injuriesIn(situation)].map(([id, { name }]) => ({ id, label: name }));
}

/** Gives the injury that the GM has ruled, if it is one, and its bonus damage. */
export function ruledInjuries(play: RedPlay, person: Person, ruled: string): Term[] {
  const injury = injuriesIn(play.situation).get(ruled);
  if (!injury) return [];
  return [bonusDamage(lasting(person, ruled).length > 0 ? null : add(play, person, injury))];
}

function lasting({ items }: Person, key: string): Injury[] {
  return items.filter(
    (item): item is Injury => item.type === "injury" && item.system.key === key && item.system.until === null,
  );
}

function add(play: RedPlay, person: Person, model: Injury): Injury {
  const { fight } = play.situation;
  if (model.system.until === null) {
    const passing = ofType(person.items, "injury").find(
      ({ system }) => system.key === model.system.key && system.until !== null,
    );
    if (passing) play.removeItem(person, passing);
  }
  const injury = play.addItem(person, model);
  const { effects, until } = injury.system;
  play.note(text(until === null ? "red.card.injury" : "red.card.passingInjury", { item: injury.name }), {
    about: person.id,
    tone: "grave",
    event: "injury",
  });
  if (has(effects, "lostHand")) loseGrip(play, person);
  if (fight && has(effects, "loseAction"))
    updatePerson(play, person, { stamps: { noAction: nextTurnStamp(fight, person.id) } });
  return injury;
}
