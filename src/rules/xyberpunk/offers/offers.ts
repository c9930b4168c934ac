import type { ChoiceReaders } from "../../core/choices.ts";
import { offerOf, type Action, type OfferDetails } from "../../core/action.ts";
import { amountOffer } from "../../core/helpers/gm-tools.ts";
import type { Input, Offer } from "../../core/offer.ts";
import { totalOf } from "../../core/sum.ts";
import { text } from "../../core/text.ts";
import { inCover } from "../derive/armor.ts";
import { isPerson, weaponsOf, type Person, type Xyberpunk, type XyberSituation } from "../model/game.ts";
import { attackInputs, calledShotInput, LOCATION_OPTIONS, luckInputs, named } from "./inputs.ts";
import { captiveOf } from "../mechanics/letting-go.ts";
import { ESCAPE, RELEASE } from "../features/moves.ts";
import { rollables, CHECK } from "../features/skill-check.ts";
import { is, isDown } from "../model/statuses.ts";
import { unmarkedZones, CROSS_ZONE } from "../features/suppression.ts";
import {
  COVER_SP,
  AIM,
  RUN,
  FAST_DRAW,
  TAKE_COVER,
  BREAK_COVER,
  STAND_UP,
  TASK,
  DODGE,
  PARRY,
} from "../features/tactics.ts";
import { weaponOffers } from "./weapon-offers.ts";
import { isDying } from "../derive/wounds.ts";
import { STABILIZE, STUN_SAVE, DEATH_SAVE, DAMAGE, HEAL, REFILL_LUCK } from "../features/medicine.ts";
import { STRIKE, KICK, DISARM, SWEEP, GRAPPLE, HOLD, CHOKE, THROW } from "../features/melee.ts";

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

function offer<C extends ChoiceReaders>(
  action: Action<unknown, unknown, C>,
  group: Offer["group"],
  glyph: string,
  details?: NoInfer<OfferDetails<C>>,
): Offer {
  const words = { label: text(`xyberpunk.action.${action.id}`), hint: text(`xyberpunk.help.${action.id}`) };
  return offerOf(action, { group, glyph, ...words }, details);
}

function when(condition: boolean, ...listed: Offer[]): Offer[] {
  return condition ? listed : [];
}

function tactics(situation: XyberSituation, person: Person, target: Person | undefined): Offer[] {
  const rolled = { inputs: luckInputs(person), takes: ["modifier"] } as const;
  const cover: Input<"sp" | "locations">[] = [
    { ...named("sp"), kind: "number", initial: 10, ...COVER_SP },
    { ...named("locations"), kind: "many", options: LOCATION_OPTIONS },
  ];
  const drawing = person.system.fastDraw.declared;
  return [
    ...when(is(person, "grappled") || is(person, "held"), offer(ESCAPE, "action", "link-slash", rolled)),
    ...when(is(person, "prone"), offer(STAND_UP, "action", "person")),
    offer(AIM, "action", "bullseye"),
    offer(RUN, "action", "person-running"),
    inCover(person)
      ? offer(BREAK_COVER, "action", "person-walking")
      : offer(TAKE_COVER, "action", "shield-halved", { inputs: cover, ask: true }),
    offer(STABILIZE, target && isDying(target) ? "action" : "more", "kit-medical", rolled),
    ...unmarkedZones(situation, person).map(({ id, name }) =>
      offer(CROSS_ZONE, "action", "person-running", { targets: [id], detail: name }),
    ),
    ...when(situation.fight !== null, offer(DODGE, "more", "wind"), offer(PARRY, "more", "shield")),
    offer(
      FAST_DRAW,
      drawing ? "action" : "more",
      "bolt",
      drawing ? { label: text("xyberpunk.offer.noFastDraw") } : {},
    ),
    ...when(
      situation.fight !== null,
      offer(TASK, "more", "gears", { inputs: [{ ...named("what"), kind: "text" }] }),
    ),
  ];
}

function unarmed(situation: XyberSituation, person: Person): Offer[] {
  const rolled = { inputs: attackInputs(situation, person), takes: ["modifier"] } as const;
  const callable = { ...rolled, inputs: [calledShotInput(person), ...rolled.inputs] };
  const captive = captiveOf(situation, person);
  const onCaptive = captive && { targets: [captive.id], detail: captive.name };
  return [
    offer(STRIKE, "action", "hand-fist", callable),
    offer(KICK, "more", "shoe-prints", callable),
    offer(GRAPPLE, "more", "hands", rolled),
    offer(DISARM, "more", "hand", rolled),
    offer(SWEEP, "more", "person-falling", rolled),
    ...when(
      captive !== undefined,
      ...[HOLD, CHOKE, THROW].map((move) =>
        offer(move, "action", "hands-bound", { ...rolled, ...onCaptive }),
      ),
      offer(RELEASE, "action", "link-slash", onCaptive),
    ),
  ];
}

/** In a fight the tracker rolls these. */
function saves({ fight }: XyberSituation, person: Person): Offer[] {
  if (fight?.order.includes(person.id)) return [];
  return [
    ...when(isDying(person), offer(DEATH_SAVE, "action", "skull")),
    ...when(is(person, "stunned"), offer(STUN_SAVE, "action", "face-dizzy")),
  ];
}

function checks(person: Person): Offer[] {
  const inputs: Input<"dv" | "luck" | "asAction">[] = [
    { ...named("dv"), kind: "number", min: 0 },
    ...luckInputs(person),
    { ...named("asAction"), kind: "flag" },
  ];
  return rollables(person).map(({ id, label, terms }) =>
    offerOf(
      CHECK,
      { group: "sheet", label },
      { targets: [], detail: totalOf(terms), choices: { skill: id }, inputs, takes: ["modifier"] },
    ),
  );
}

function gmTools(person: Person): Offer[] {
  const options = [{ id: "", label: text("xyberpunk.offer.direct") }, ...LOCATION_OPTIONS];
  return [
    amountOffer(DAMAGE, {
      inputs: [{ ...named("location"), kind: "one", options }],
      hint: text("xyberpunk.help.damage"),
    }),
    amountOffer(HEAL, { hint: text("xyberpunk.help.heal") }),
    ...when(person.system.luckSpent > 0, offer(REFILL_LUCK, "gm", "clover")),
  ];
}
