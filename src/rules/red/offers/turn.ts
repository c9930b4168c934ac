import type { Input, Offer } from "../../core/offer.ts";
import { signed, text } from "../../core/text.ts";
import { MODES } from "../model/strike.ts";
import { heldItems } from "../mechanics/hands.ts";
import { ABILITY_COSTS, abilityBonus, soloRank, type Ability } from "../derive/awareness.ts";
import { skillLines } from "../derive/skills.ts";
import { ABILITIES } from "../model/actors.ts";
import { SKILL_IDS, skillIdOf } from "../model/skills.ts";
import { heldAction, heldArea, heldLabel, HOLDABLE, HOLD, FIRE_HELD } from "../features/turn/hold.ts";
import {
  DRIVING_DV,
  MANEUVER_DVS,
  mustConcentrate,
  GET_IN,
  GET_OUT,
  START_VEHICLE,
  STOP_VEHICLE,
  DRIVE,
  MANEUVER,
  NOS,
} from "../features/vehicles/driving.ts";
import { vehicleOf } from "../mechanics/seats.ts";
import { aimInput, onTheMap } from "./attacks.ts";
import {
  flagInput,
  itemOptions,
  luckInputs,
  numberInput,
  offer,
  oneInput,
  rolled,
  textInput,
  type View,
} from "./inputs.ts";
import { CHECK, USE_SKILL } from "../features/skills/skill-check.ts";
import { AIM, RUN, GET_UP, USE_OBJECT, ALLOCATE } from "../features/turn/simple-actions.ts";
import { LUCK_ON_INITIATIVE } from "../features/turn/initiative.ts";
import { RAM } from "../features/vehicles/ramming.ts";
import { BLAST_SIDE } from "../features/attack/area-damage.ts";

export function turnOffers(view: View): Offer[] {
  const { actor, situation } = view;
  const { person } = actor;
  const { aim, seat } = person.system;
  const alone = { targets: [] };
  const offers = [];
  if (person.statuses.includes("prone"))
    offers.push(offer(GET_UP, "action", { ...alone, glyph: "person-arrow-up-from-line" }));
  if (situation.rules.aimAction)
    offers.push(
      offer(AIM, "action", { ...alone, glyph: "bullseye", detail: aim > 0 ? signed(aim) : undefined }),
    );
  if (situation.fight) {
    if (!seat.vehicle) offers.push(offer(RUN, "action", { ...alone, glyph: "person-running" }));
    offers.push(holdOffer(view), offer(USE_OBJECT, "more", { ...alone, inputs: [textInput("what")] }));
  } else if (luckInputs(actor).length > 0) {
    offers.push(
      offer(LUCK_ON_INITIATIVE, "more", {
        ...alone,
        choices: { luck: 1 },
        inputs: luckInputs(actor),
        ask: true,
      }),
    );
  }
  if (soloRank(person) > 0)
    offers.push(offer(ALLOCATE, "more", { ...alone, inputs: awarenessInputs(view), ask: true }));
  return [...offers, skillOffer(view)];
}

export function vehicleOffers({ actor, situation, target }: View): Offer[] {
  const { seat } = actor.person.system;
  const vehicle = vehicleOf(actor.person, situation);
  const alone = { targets: [] };
  if (!seat.vehicle)
    return target?.type === "vehicle"
      ? [offer(GET_IN, "action", { glyph: "car-side", inputs: [flagInput("driving", true)] })]
      : [];
  const getOut = offer(GET_OUT, "action", alone);
  if (!vehicle) return [getOut];
  if (!seat.driving)
    return [
      getOut,
      offer(GET_IN, "more", {
        label: text("red.action.takeControls"),
        targets: [vehicle.id],
        choices: { driving: true },
      }),
    ];
  if (!vehicle.system.running) return [offer(START_VEHICLE, "action", { ...alone, glyph: "key" }), getOut];

  const maneuvers = [...MANEUVER_DVS].map(([id, dv]) => ({
    id,
    label: text("red.valued", { label: text(`red.maneuver.${id}`), value: text("red.dv", { dv }) }),
  }));
  return [
    ...(mustConcentrate(actor, vehicle)
      ? [offer(DRIVE, "action", { ...alone, detail: text("red.dv", { dv: DRIVING_DV }), ...rolled(actor) })]
      : []),
    offer(MANEUVER, "action", { ...alone, ...rolled(actor, oneInput("maneuver", maneuvers)), ask: true }),
    offer(RAM, "action", { glyph: "car-burst", inputs: [flagInput("crash")] }),
    ...(vehicle.system.nos ? [offer(NOS, "action", alone)] : []),
    offer(STOP_VEHICLE, "action", alone),
    getOut,
  ];
}

function holdOffer(view: View): Offer {
  const { actor, situation } = view;
  const { person } = actor;
  const held = heldAction(person, situation);
  if (held) {
    const label = text("red.named", {
      action: text(held.firedIn ? "red.action.secondAttack" : "red.action.fireHeld"),
      name: heldLabel(person, held),
    });
    const area = heldArea(situation, actor, held);
    return offer(FIRE_HELD, "action", {
      ...(area && onTheMap({ actor, situation })),
      area: area === "blast" ? BLAST_SIDE : undefined,
      label,
      hint: held.trigger,
      glyph: "bolt",
      ...rolled(actor),
      takes: ["modifier", "range"],
    });
  }
  const arms = person.items.filter(
    (item) => item.type === "weapon" || (item.type === "ammo" && item.system.calibre === "grenade"),
  );
  const intents = [
    ...itemOptions(arms),
    { id: "brawling", label: text("red.blow.brawling") },
    ...HOLDABLE.map((id) => ({ id, label: text(`red.action.${id}`) })),
  ];
  const modes = [
    { id: "", label: text("red.usual") },
    ...MODES.slice(1).map((id) => ({ id, label: text(`red.mode.${id}`) })),
  ];
  const inHand = heldItems(person).find(({ type }) => type === "weapon")?.id;
  const inputs = [
    textInput("trigger"),
    oneInput("intent", intents, inHand),
    oneInput("mode", modes),
    aimInput(view),
  ];
  return offer(HOLD, "action", { glyph: "hourglass-half", inputs, ask: true });
}

/** Any skill, for when it is not on the sheet or must cost the Action. */
function skillOffer({ actor, situation }: View): Offer {
  const own = skillLines(actor).map(({ name, label }) => ({ id: name, label }));
  const others = SKILL_IDS.filter((id) => !own.some((option) => skillIdOf(option.id) === id)).map((id) => ({
    id,
    label: text(`red.skill.${id}`),
  }));
  const skills = [...own, ...others];
  const against = oneInput("against", [
    { id: "", label: text("red.none") },
    ...SKILL_IDS.map((id) => ({ id, label: text(`red.skill.${id}`) })),
  ]);
  const more = rolled(actor, oneInput("skill", skills), numberInput("dv"), against);
  return offer(situation.fight ? USE_SKILL : CHECK, "more", {
    ...more,
    choices: { skill: skills[0]?.id ?? "" },
    ask: true,
  });
}

function awarenessInputs({ actor: { person } }: View): Input<Ability>[] {
  return ABILITIES.map((name) => {
    const { step, most } = ABILITY_COSTS[name];
    const label = text("red.valued", {
      label: text(`red.ability.${name}`),
      value: text("red.perStep", { step }),
    });
    return { kind: "number", name, label, min: 0, max: most, initial: abilityBonus(person, name) * step };
  });
}
