import { defineAction } from "../../../core/action.ts";
import { defineChoices, oneOf, numberChoice, flagChoice } from "../../../core/choices.ts";
import { requireAmount, AMOUNT_CHOICES } from "../../../core/helpers/gm-tools.ts";
import type { Order } from "../../../core/order.ts";
import { refuse } from "../../../core/refusal.ts";
import { text } from "../../../core/text.ts";
import { maxHpOf } from "../../derive/profile.ts";
import { isPerson, type RedFighter, type RedPlay } from "../../model/types.ts";
import { gainHp, loseHp } from "../../mechanics/hit-points.ts";
import { hitPerson, plainHit } from "../../mechanics/hit.ts";
import { damageObject, hitObject, setObjectHp } from "../../mechanics/objects.ts";

export const DAMAGE_LOCATIONS = ["body", "head", "direct"] as const;

const DAMAGE_CHOICES = defineChoices({
  location: oneOf(DAMAGE_LOCATIONS, "body"),
  ablates: numberChoice(1),
  halfArmor: flagChoice(),
  critical: flagChoice(),
});

export const DAMAGE = defineAction({
  id: "damage",
  choices: { ...AMOUNT_CHOICES, ...DAMAGE_CHOICES },
  run: dealDamage,
});

/** Damage that the GM types in. It counts as an attack, unless it is direct. */
function dealDamage(play: RedPlay, order: Order, victim: RedFighter): void {
  requireBody(victim);
  const amount = requireAmount(order);
  const location = DAMAGE_CHOICES.location(order);
  const payload = {
    ablates: DAMAGE_CHOICES.ablates(order),
    blow: DAMAGE_CHOICES.halfArmor(order) ? "weapon" : null,
  } as const;
  const hit = { ...plainHit(amount, payload), attacker: "", sixes: DAMAGE_CHOICES.critical(order) ? 2 : 0 };
  play.note(text("red.card.looseDamage", { damage: amount }), { damage: amount });
  if (!isPerson(victim))
    return location === "direct" ? damageObject(play, victim, amount) : hitObject(play, victim, hit);
  if (location === "direct")
    loseHp(play, victim, { terms: [{ label: text("red.field.damage"), value: amount }], exact: true });
  else hitPerson(play, victim, { ...hit, aim: location === "head" ? "head" : null });
}

export const HEAL = defineAction({ id: "heal", choices: AMOUNT_CHOICES, run: heal });

function heal(play: RedPlay, order: Order, patient: RedFighter): void {
  requireBody(patient);
  const amount = requireAmount(order);
  const { name, statuses } = patient;
  const { value, max } = patient.system.hp;
  if (isPerson(patient) && statuses.includes("dead")) refuse(text("red.refuse.dead", { name }));
  if (patient.type === "cover" && patient.system.broken) {
    play.update(patient, { broken: false });
    return play.note(text("red.wound.intact"), { about: patient.id });
  }
  if (value >= (isPerson(patient) ? maxHpOf(patient) : max)) refuse(text("red.refuse.unhurt", { name }));
  if (isPerson(patient)) gainHp(play, patient, amount);
  else setObjectHp(play, patient, Math.min(max, value + amount));
}

/** A line in the tracker stands for an ICE, a Demon or a turret, which keeps its own REZ or HP. */
function requireBody({ type, name }: RedFighter): void {
  if (type === "netCombatant") refuse(text("red.refuse.onlyALine", { name }));
}
