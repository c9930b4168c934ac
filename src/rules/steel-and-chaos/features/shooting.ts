import { defineChoices, oneOf, textChoice } from "../../core/choices.ts";
import { requireLoaded, setLoaded } from "../../core/helpers/ammunition.ts";
import type { Order } from "../../core/order.ts";
import { refuse } from "../../core/refusal.ts";
import { requireClearLine } from "../../core/helpers/sight.ts";
import { text } from "../../core/text.ts";
import { takePass } from "../mechanics/actions.ts";
import {
  attackId,
  attackTitle,
  idsOf,
  isBurst,
  isCalled,
  isPistol,
  offHandGuns,
  roundsFor,
  shotsOf,
  usualShot,
} from "../derive/arsenal.ts";
import { spotsOn } from "../mechanics/damage.ts";
import { feetTo } from "../derive/distance.ts";
import type { Combatant, Gun, SteelPlay } from "../model/game.ts";
import type { Blow } from "../model/hit.ts";
import { SHOTS, type Shot } from "../model/items.ts";
import { quoteShot, SHARPSHOOTER_BONUSES, type Quote, type ShotPlan } from "../derive/proficiency.ts";
import { UNAIMED, WEAPON_CHOICES, type Strike } from "../mechanics/strike.ts";
import { shotTable } from "../model/tables.ts";

export const SHOT_CHOICES = defineChoices({
  sharpshooter: oneOf(SHARPSHOOTER_BONUSES, null),
  spot: textChoice(),
});

/** Checks a shot, pays for it in actions and rounds, and gives its strikes: two when dual wielding. */
export function shoot(play: SteelPlay, order: Order, shooter: Combatant, gun: Gun): Strike[] {
  const shot = WEAPON_CHOICES.mode(order, SHOTS) ?? usualShot(gun);
  const sharpshooter = SHOT_CHOICES.sharpshooter(order) ?? undefined;
  const main = requireQuote(play, { shooter, gun, shot, sharpshooter });
  const hands = [main];
  if (shot === "dual")
    hands.push(requireQuote(play, { shooter, gun: offHandGun(order, main), shot, offHand: true }));

  play.title = attackTitle({ weapon: gun, mode: shot });
  for (const hand of hands) spendRounds(play, hand);
  takePass(play, order, shooter, { actions: main.actions, attack: attackId(gun, shot) });
  const targets = targetsOf(play, order, shot);
  const ranges = targets.map((target) => feetTo(play, order, shooter, target));

  return hands.map((hand, i) => {
    const which = Math.min(i, targets.length - 1);
    const [target = null, feet = null] = [targets[which], ranges[which]];
    requireSteadyAim(play, hand, target);
    if (target && feet !== null) requireOpenShot(play, order, hand, { target, feet });
    const calls = isCalled(shot) ? SHOT_CHOICES.spot(order) || (spotsOn(target)[0] ?? "") : null;
    return { ...gunStrike(hand), target, feet, calls };
  });
}

export function gunStrike({ shooter, gun, shot, terms }: ShotPlan & Quote): Strike {
  const label = text("steel-and-chaos.term.strike", { weapon: gun.name });
  return { ...UNAIMED, attacker: shooter, label, terms, criticalFrom: 20, blows: [gunBlow(gun, shot)] };
}

/** A burst does its own damage, or else twice one round's. */
export function gunBlow({ name, system: { damage, burstDamage, mega, blunt } }: Gun, shot: Shot): Blow {
  const blow = { weapon: name, formula: damage, terms: [], mega, blunt };
  if (!isBurst(shot)) return blow;
  if (burstDamage.trim()) return { ...blow, formula: burstDamage };
  return { ...blow, terms: [{ label: text("steel-and-chaos.mode.burst"), value: 2, times: true }] };
}

export function spendRounds(play: SteelPlay, { shooter, gun, shot }: ShotPlan): void {
  const needed = roundsFor(gun, shot);
  requireLoaded(gun, needed);
  setLoaded(play, shooter, gun, gun.system.loaded - needed);
}

function requireQuote({ situation }: SteelPlay, plan: ShotPlan): ShotPlan & Quote {
  const { shooter, gun } = plan;
  const shot = text(`steel-and-chaos.mode.${plan.shot}`);
  if (!shotsOf(shooter, gun).includes(plan.shot))
    refuse(text("steel-and-chaos.refuse.gunCannot", { gun: gun.name, shot }));
  const quote = quoteShot(plan, shotTable(situation), situation.rules);
  if (quote) return { ...plan, ...quote };
  const tier = text(`steel-and-chaos.tier.${shooter.system.guns[gun.system.category].tier}`);
  return refuse(text("steel-and-chaos.refuse.tier", { gun: gun.name, shot, tier }));
}

function offHandGun(order: Order, { shooter, gun }: ShotPlan): Gun {
  const guns = offHandGuns(shooter, gun);
  const wanted = WEAPON_CHOICES.second(order, idsOf(guns)) ?? guns[0]?.id;
  return (
    guns.find(({ id }) => id === wanted) ??
    refuse(text("steel-and-chaos.refuse.oneGun", { name: shooter.name }))
  );
}

/** The ban on two opponents is for melee, so two guns may take one each. */
function targetsOf(play: SteelPlay, order: Order, shot: Shot): Combatant[] {
  const { length } = order.targets;
  if (length === 0 || (shot === "dual" && length === 2)) return order.targets.map((id) => play.fighter(id));
  return [play.target(order)];
}

/** Called shots allow no evading, except with pistols. A house rule says whose evading is meant. */
function requireSteadyAim(play: SteelPlay, { shooter, gun, shot }: ShotPlan, target: Combatant | null): void {
  const evader = play.situation.rules.noEvadingMeans === "shooter" ? shooter : target;
  if (isCalled(shot) && !isPistol(gun) && evader?.statuses.includes("evading"))
    refuse(text("steel-and-chaos.refuse.evading", { name: evader.name }));
}

function requireOpenShot(
  play: SteelPlay,
  order: Order,
  { shooter, gun, shot }: ShotPlan,
  { target, feet }: { readonly target: Combatant; readonly feet: number },
): void {
  const { range } = gun.system;
  if (feet > range) play.forbid(order, text("steel-and-chaos.refuse.range", { gun: gun.name, range, feet }));
  if (!isCalled(shot) && target.statuses.includes("partialCover"))
    play.forbid(order, text("steel-and-chaos.refuse.cover", { name: target.name }));
  requireClearLine(play, order, shooter.place, target);
}
