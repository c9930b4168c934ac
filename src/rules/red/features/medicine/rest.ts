import { defineAction } from "../../../core/action.ts";
import { defineChoices, numberChoice } from "../../../core/choices.ts";
import { ofType } from "../../../core/fighter.ts";
import { refuse } from "../../../core/refusal.ts";
import { text } from "../../../core/text.ts";
import { endSpentDrugs } from "../drugs/drugs.ts";
import { stoppingPower } from "../../derive/armor.ts";
import { activeEffects, amountOf } from "../../derive/effects.ts";
import { ownStats, profileOf, type Profile } from "../../derive/profile.ts";
import { LOCATIONS } from "../../model/items.ts";
import { requireCalm } from "../../mechanics/budget.ts";
import { DAY } from "../../mechanics/clock.ts";
import { wearOff } from "../../mechanics/wearing-off.ts";
import type { Person, RedOrder, RedPlay } from "../../model/types.ts";
import { hazardsOf } from "../../mechanics/conditions.ts";
import { rollHazard } from "../hazards/hazards.ts";
import { gainHp, loseHp } from "../../mechanics/hit-points.ts";
import { updatePerson } from "../../mechanics/update.ts";

export const MOST_DAYS = 60;

const REST_CHOICES = defineChoices({ days: numberChoice(1, { min: 1, max: MOST_DAYS }) });

export const REST = defineAction({ id: "rest", choices: REST_CHOICES, run: rest });

/** Days pass for this person alone, so the world's clock stays where it is. */
function rest(play: RedPlay, order: RedOrder, actor: Profile): void {
  const { person, woundState } = actor;
  const { name } = person;
  const days = REST_CHOICES.days(order);
  const [exposure] = hazardsOf(person, "exposure");
  if (woundState === "dead") refuse(text("red.refuse.dead", { name }));
  const unstable = woundState === "mortally" || (woundState !== "unhurt" && !person.system.stable);
  if (unstable && !exposure) play.forbid(order, text("red.refuse.notStable", { name }));
  requireCalm(play, order);

  play.note(text("red.card.rest", { days }));
  if (exposure)
    loseHp(play, person, {
      terms: Array.from({ length: days }, () => rollHazard(play, exposure)),
      exact: true,
    });
  else healNaturally(play, person, days);
  passDays(play, person, days);
}

/** Days of rest as part of something longer. Someone who is not stable does not heal. */
export function healOver(play: RedPlay, person: Person, days: number): void {
  const { woundState } = profileOf(person, play.situation.rules);
  const heals = woundState === "unhurt" || (person.system.stable && woundState !== "mortally");
  if (heals) healNaturally(play, person, days);
  else play.note(text("red.refuse.notStable", { name: person.name }), { about: person.id, tone: "bad" });
}

function healNaturally(play: RedPlay, person: Person, days: number): void {
  const stats = ownStats(person);
  let healed = 0;
  for (let day = 0; day < days; day++) {
    const time = play.situation.gameTime + day * DAY;
    const effects = activeEffects({
      items: person.items.filter((item) => item.type !== "drug" || (item.system.until ?? 0) > time),
    });
    healed += stats.body * Math.max(1, amountOf(effects, "healingTimes")) + amountOf(effects, "healing");
  }
  gainHp(play, person, healed);

  for (const location of LOCATIONS) {
    const before = stoppingPower(person, location);
    for (const armor of ofType(person.items, "armor")) {
      if (armor.system.implanted)
        play.updateItem(person, armor, {
          ablation: { [location]: Math.max(0, armor.system.ablation[location] - days) },
        });
    }
    play.showChange(person, text(`red.sp.${location}`), before, stoppingPower(person, location));
  }
}

/** Ends what does not last until a later day. */
export function endWhatLapses(play: RedPlay, person: Person, time: number): void {
  wearOff(play, person, time);
  endSpentDrugs(play, person, time);
  for (const injury of ofType(person.items, "injury").filter(({ system }) => system.fixed)) {
    play.updateItem(person, injury, { fixed: false });
    play.note(text("red.card.fixLapses", { item: injury.name }), { about: person.id });
  }
}

/** Days pass for one person. The world's clock stays, so whatever outlasts them is brought nearer. */
export function passDays(play: RedPlay, person: Person, days: number): void {
  if (days === 0) return;
  const { gameTime } = play.situation;
  const sooner = (time: number | null): number | null =>
    time !== null && time - days * DAY > gameTime ? time - days * DAY : null;
  endWhatLapses(play, person, gameTime + days * DAY);
  bringDatesNearer(play, person, days * DAY);
  for (const item of person.items) {
    if (item.type === "drug")
      play.updateItem(person, item, {
        until: sooner(item.system.until),
        readyAt: sooner(item.system.readyAt),
        relapseUntil: sooner(item.system.relapseUntil),
      });
    if (item.type === "cyberware") play.updateItem(person, item, { readyAt: sooner(item.system.readyAt) });
  }
}

function bringDatesNearer(play: RedPlay, person: Person, seconds: number): void {
  const { refusedFavours } = person.system;
  if (refusedFavours.length > 0) {
    const nearer = refusedFavours.map((favour) => ({ ...favour, until: favour.until - seconds }));
    updatePerson(play, person, {
      refusedFavours: nearer.filter(({ until }) => until > play.situation.gameTime),
    });
  }
  if (person.type !== "character") return;
  const { debts, lifestyle } = person.system;
  if (debts.length > 0)
    play.update(person, { debts: debts.map((debt) => ({ ...debt, due: debt.due - seconds })) });
  if (lifestyle.paidUntil !== null)
    play.update(person, { lifestyle: { paidUntil: lifestyle.paidUntil - seconds } });
}
