import { defineAction } from "../../../core/action.ts";
import { defineChoices, textChoice, textsChoice } from "../../../core/choices.ts";
import { requirePacked } from "../../../core/helpers/lookup.ts";
import { refuse } from "../../../core/refusal.ts";
import { text, type Text } from "../../../core/text.ts";
import { findGoods } from "../../derive/goods.ts";
import type { Profile } from "../../derive/profile.ts";
import { spendMoney } from "../../mechanics/accounts.ts";
import { WEEK_DAYS } from "../../mechanics/clock.ts";
import { updatePerson } from "../../mechanics/update.ts";
import { timeTaken } from "../../mechanics/work-time.ts";
import { MOST_RANK } from "../../model/campaign.ts";
import type { RedItem, RedOrder, RedPlay, RedSituation } from "../../model/types.ts";
import { requireRank } from "./ability.ts";

/** A family vehicle, or an upgrade for one. */
export type MotorPick = RedItem<"service" | "upgrade">;

export function motorPicks({ library }: Pick<RedSituation, "library">): MotorPick[] {
  return [
    ...library.all("service").filter(({ system }) => system.service === "familyVehicle"),
    ...library.all("upgrade").filter(({ system }) => system.rank > 0),
  ];
}

/** Each rank gives one pick, of that rank or lower. */
export function whyNotPicks(rank: number, picks: readonly MotorPick[]): Text | null {
  if (picks.length > rank) return text("red.refuse.tooManyPicks", { rank });
  const dearest = picks.toSorted((a, b) => b.system.rank - a.system.rank);
  const beyond = dearest.find(({ system }, i) => system.rank > rank - i);
  return beyond ? text("red.refuse.pickRank", { item: beyond.name, rank: beyond.system.rank }) : null;
}

const MOTOR_CHOICES = defineChoices({
  picks: textsChoice(),
  add: textChoice(),
  drop: textChoice(),
  out: textChoice(),
});

export const MOTOR_POOL = defineAction({ id: "motorPool", choices: MOTOR_CHOICES, run: motorPool });

/** Sets all the `picks`, or has one to `add` or `drop`, or names only the vehicle that is `out`. */
function motorPool(play: RedPlay, order: RedOrder, { person }: Profile): void {
  const rank = requireRank(person, "nomad");
  const { motorPool: pool } = person.system;
  const all = motorPicks(play.situation);
  const named = MOTOR_CHOICES.picks(order);
  const [add, drop] = [MOTOR_CHOICES.add(order), MOTOR_CHOICES.drop(order)];
  const listed = [...(named.length > 0 ? named : pool.picks), ...(add ? [add] : [])].map(
    (item) => findGoods(all, item) ?? refuse(text("red.refuse.noSuchGoods", { item })),
  );
  if (listed.length === 0) refuse(text("red.refuse.noPicks"));
  const dropped = drop && (findGoods(listed, drop) ?? refuse(text("red.refuse.notInPool", { item: drop })));
  const picks = dropped ? listed.toSpliced(listed.indexOf(dropped), 1) : listed;
  const reason = !dropped && whyNotPicks(rank, picks);
  if (reason) play.forbid(order, reason);
  if (losesAPick(pool.picks, picks)) play.forbid(order, text("red.refuse.choiceStays"));

  const vehicles = picks.filter(({ type }) => type === "service");
  const wanted = MOTOR_CHOICES.out(order);
  const out = wanted
    ? (findGoods(vehicles, wanted) ?? refuse(text("red.refuse.notInPool", { item: wanted })))
    : (findGoods(vehicles, pool.out) ?? vehicles[0]);
  updatePerson(play, person, {
    motorPool: { picks: picks.map(({ system }) => system.key), out: out?.system.key ?? "" },
  });
  play.note(picks.length > 0 ? picks.map(({ name }) => name) : text("red.card.emptyPool"));
  if (out && rank < MOST_RANK) play.note(text("red.card.vehicleOut", { item: out.name }));
}

function losesAPick(before: readonly string[], after: readonly MotorPick[]): boolean {
  return before.some(
    (key) =>
      before.filter((each) => each === key).length > after.filter(({ system }) => system.key === key).length,
  );
}

export const REBUILD = defineAction({ id: "rebuild", run: rebuild });

/** The family makes the targeted wreck as good as new, in a week. */
function rebuild(play: RedPlay, order: RedOrder, { person }: Profile): void {
  requireRank(person, "nomad");
  const vehicle = play.target(order);
  const { name } = vehicle;
  if (vehicle.type !== "vehicle") refuse(text("red.refuse.notAVehicle", { name }), "target");
  const { hp, ablation } = vehicle.system;
  if (hp.value >= hp.max && ablation === 0) refuse(text("red.refuse.undamaged", { item: name }));
  const { cost } = requirePacked(play.situation, "service", "family-vehicle-rebuild").system;
  spendMoney(play, order, person, cost, { cause: "bought", reason: name });
  play.showChange(vehicle, text("red.term.sdp"), hp.value, hp.max);
  play.update(vehicle, { hp: { value: hp.max }, ablation: 0, juryRig: { used: false, until: null } });
  play.note(timeTaken(24 * WEEK_DAYS));
}
