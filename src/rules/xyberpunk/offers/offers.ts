import { amountOffer } from "../../core/helpers/gm-tools.ts";
import type { Input, Offer } from "../../core/offer.ts";
import { totalOf } from "../../core/sum.ts";
import { text } from "../../core/text.ts";
import { inCover } from "../derive/armor.ts";
import { isPerson, weaponsOf, type Person, type Xyberpunk, type XyberSituation } from "../model/game.ts";
import { attackInputs, calledShotInput, LOCATION_OPTIONS, luckInputs, named } from "./inputs.ts";
import { captiveOf } from "../mechanics/letting-go.ts";
import { GRIP_MOVES } from "../features/moves.ts";
import { rollables } from "../features/skill-check.ts";
import { is, isDown } from "../model/statuses.ts";
import { unmarkedZones } from "../features/suppression.ts";
import { COVER_SP } from "../features/tactics.ts";
import { weaponOffers } from "./weapon-offers.ts";
import { isDying } from "../derive/wounds.ts";

export function offers(
  fighter: Xyberpunk["fighter"],
  situation: XyberSituation,
  targets: readonly Xyberpunk["fighter"][],
): Offer[] {
  if (!isPerson(fighter)) return [];
  const target = targets.find(isPerson);
  const armed = weaponsOf(fighter).flatMap((weapon) =>
    weaponOffers({ situation, person: fighter, target }, weapon),
  );
  const active = isDown(fighter)
    ? []
    : [...tactics(situation, fighter, target), ...unarmed(situation, fighter)];
  return [...armed, ...active, ...saves(situation, fighter), ...checks(fighter), ...gmTools(fighter)];
}

function offer(action: string, group: Offer["group"], glyph: string, more: Partial<Offer> = {}): Offer {
  return {
    action,
    group,
    glyph,
    label: text(`xyberpunk.action.${action}`),
    hint: text(`xyberpunk.help.${action}`),
    ...more,
  };
}

function when(condition: boolean, ...listed: Offer[]): Offer[] {
  return condition ? listed : [];
}

function tactics(situation: XyberSituation, person: Person, target: Person | undefined): Offer[] {
  const rolled = { inputs: luckInputs(person), takes: ["modifier"] } as const;
  const cover: Input[] = [
    { ...named("sp"), kind: "number", initial: 10, ...COVER_SP },
    { ...named("locations"), kind: "many", options: LOCATION_OPTIONS },
  ];
  const drawing = person.system.fastDraw.declared;
  return [
    ...when(is(person, "grappled") || is(person, "held"), offer("escape", "action", "link-slash", rolled)),
    ...when(is(person, "prone"), offer("standUp", "action", "person")),
    offer("aim", "action", "bullseye"),
    offer("run", "action", "person-running"),
    inCover(person)
      ? offer("breakCover", "action", "person-walking")
      : offer("takeCover", "action", "shield-halved", { inputs: cover, ask: true }),
    offer("stabilize", target && isDying(target) ? "action" : "more", "kit-medical", rolled),
    ...unmarkedZones(situation, person).map(({ id, name }) =>
      offer("crossZone", "action", "person-running", { targets: [id], detail: name }),
    ),
    ...when(situation.fight !== null, offer("dodge", "more", "wind"), offer("parry", "more", "shield")),
    offer(
      "fastDraw",
      drawing ? "action" : "more",
      "bolt",
      drawing ? { label: text("xyberpunk.offer.noFastDraw") } : {},
    ),
    ...when(
      situation.fight !== null,
      offer("task", "more", "gears", { inputs: [{ ...named("what"), kind: "text" }] }),
    ),
  ];
}

function unarmed(situation: XyberSituation, person: Person): Offer[] {
  const rolled = { inputs: attackInputs(situation, person), takes: ["modifier"] } as const;
  const callable = { ...rolled, inputs: [calledShotInput(person), ...rolled.inputs] };
  const captive = captiveOf(situation, person);
  const onCaptive = captive && { targets: [captive.id], detail: captive.name };
  return [
    offer("strike", "action", "hand-fist", callable),
    offer("kick", "more", "shoe-prints", callable),
    offer("grapple", "more", "hands", rolled),
    offer("disarm", "more", "hand", rolled),
    offer("sweep", "more", "person-falling", rolled),
    ...when(
      captive !== undefined,
      ...GRIP_MOVES.map((move) => offer(move, "action", "hands-bound", { ...rolled, ...onCaptive })),
      offer("release", "action", "link-slash", onCaptive),
    ),
  ];
}

/** In a fight the tracker rolls these. */
function saves({ fight }: XyberSituation, person: Person): Offer[] {
  if (fight?.order.includes(person.id)) return [];
  return [
    ...when(isDying(person), offer("deathSave", "action", "skull")),
    ...when(is(person, "stunned"), offer("stunSave", "action", "face-dizzy")),
  ];
}

function checks(person: Person): Offer[] {
  const inputs: Input[] = [
    { ...named("dv"), kind: "number", min: 0 },
    ...luckInputs(person),
    { ...named("asAction"), kind: "flag" },
  ];
  return rollables(person).map(({ id, label, terms }) => ({
    action: "check",
    targets: [],
    detail: totalOf(terms),
    choices: { skill: id },
    label,
    group: "sheet",
    inputs,
    takes: ["modifier"],
  }));
}

function gmTools(person: Person): Offer[] {
  const options = [{ id: "", label: text("xyberpunk.offer.direct") }, ...LOCATION_OPTIONS];
  return [
    amountOffer("damage", {
      inputs: [{ ...named("location"), kind: "one", options }],
      hint: text("xyberpunk.help.damage"),
    }),
    amountOffer("heal", { hint: text("xyberpunk.help.heal") }),
    ...when(person.system.luckSpent > 0, offer("refillLuck", "gm", "clover")),
  ];
}
