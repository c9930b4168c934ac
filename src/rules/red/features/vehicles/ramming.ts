import { defineAction } from "../../../core/action.ts";
import { defineChoices, flagChoice } from "../../../core/choices.ts";
import { requireFormula } from "../../../core/dice.ts";
import { requireOther, requirePacked } from "../../../core/helpers/lookup.ts";
import { refuse } from "../../../core/refusal.ts";
import { text } from "../../../core/text.ts";
import { versus } from "../../../core/helpers/verdicts.ts";
import { whyNotDodge } from "../attack/guards.ts";
import { isSmoke, obstaclesBetween } from "../../mechanics/line-of-fire.ts";
import { requireReach } from "../../mechanics/range.ts";
import { rollCheck } from "../../mechanics/checks.ts";
import { rollHazard } from "../hazards/hazards.ts";
import { loseHp } from "../../mechanics/hit-points.ts";
import { hitPerson, plainHit } from "../../mechanics/hit.ts";
import { bonusDamage, inflict } from "../../mechanics/injuries.ts";
import { hitObject } from "../../mechanics/objects.ts";
import { profileOf, type Profile } from "../../derive/profile.ts";
import { strideOf, takeAction } from "../../mechanics/budget.ts";
import { isPerson, type Person, type RedOrder, type RedPlay } from "../../model/types.ts";
import { isDestroyed } from "../../derive/vitals.ts";
import { requireDriving } from "./driving.ts";
import { occupantsOf, vehicleOf } from "../../mechanics/seats.ts";

const RAM_CHOICES = defineChoices({ crash: flagChoice() });

export const RAM = defineAction({ id: "ram", choices: RAM_CHOICES, run: ram });

/** One roll serves both sides. A `crash` after losing control costs no Action. */
function ram(play: RedPlay, order: RedOrder, actor: Profile): void {
  const { situation } = play;
  const vehicle = requireDriving(play, actor.person);
  const aimedAt = requireOther(play, order);
  const target = (isPerson(aimedAt) && vehicleOf(aimedAt, situation)) || aimedAt;
  if (target === vehicle || isSmoke(target)) refuse(text("red.refuse.cannotRam"), "target");
  const ramming = requirePacked(situation, "hazard", "ramming");
  const {
    dv,
    damage,
    injuries: [injury = ""],
  } = ramming.system;
  requireFormula(damage, ramming.name);
  requireReach(play, order, vehicle, target, strideOf(actor, situation));
  const inTheWay =
    vehicle.place && obstaclesBetween(situation, vehicle.place, target).find((each) => each !== vehicle);
  if (inTheWay) play.forbid(order, text("links.inTheWay", { cover: inTheWay.name }));
  if (!RAM_CHOICES.crash(order)) takeAction(play, order, actor);
  if (isPerson(target) && leapsAside(play, target, dv)) return;

  play.verdict("good", text("verdict.hit"), { about: target.id });
  const hit = plainHit(play.damageRoll(text("red.field.damage"), [rollHazard(play, ramming)]), { injury });
  if (isPerson(target)) hitPerson(play, target, { ...hit, attacker: order.actor });
  else hitObject(play, target, hit);
  if (!vehicle.system.plow) hitObject(play, vehicle, hit);

  const shaken = [
    ...(vehicle.system.plow ? [] : occupantsOf(vehicle, situation)),
    ...(target.type === "vehicle" ? occupantsOf(target, situation) : []),
  ];
  for (const person of shaken) {
    const whiplash = injury ? inflict(play, person, injury) : null;
    if (whiplash) loseHp(play, person, { terms: [bonusDamage(whiplash)] });
  }
  if (isPerson(target) || isDestroyed(target)) return;
  play.update(vehicle, { running: false });
  play.note(text("red.card.stops", { vehicle: vehicle.name }));
}

function leapsAside(play: RedPlay, person: Person, dv: number): boolean {
  const walker = profileOf(person, play.situation.rules);
  if (whyNotDodge(play.situation, walker, true)) return false;
  const total = rollCheck(play, walker, { skill: "evasion" });
  if (total > dv)
    play.verdict("bad", text("red.verdict.dodged"), {
      detail: versus(total, dv),
      about: person.id,
    });
  return total > dv;
}
