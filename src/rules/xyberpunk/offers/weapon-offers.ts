import { offerOf, type DetailsOf } from "../../core/action.ts";
import type { Offer } from "../../core/offer.ts";
import { text, type Text } from "../../core/text.ts";
import { ammoFor } from "../mechanics/ballistics.ts";
import { spareRounds, RELOAD, UNJAM, DRAW } from "../features/firearms.ts";
import type { Firearm, Person, Weapon, XyberSituation } from "../model/game.ts";
import { attackInputs, calledShotInput, named, roundsInput } from "./inputs.ts";
import { bandAt, mapRange } from "../mechanics/range.ts";
import { ZONE_WIDTH } from "../features/suppression.ts";
import { findTables } from "../model/tables.ts";
import type { Mode } from "../model/vocabulary.ts";
import { ATTACK } from "../features/attack.ts";

type View = {
  readonly situation: XyberSituation;
  readonly person: Person;
  readonly target: Person | undefined;
};

export function weaponOffers(view: View, weapon: Weapon): Offer[] {
  const item = weapon.id;
  if (!weapon.system.inHand) {
    return [offerOf(DRAW, { group: "item", label: text("xyberpunk.action.draw"), glyph: "hand" }, { item })];
  }
  if (weapon.type === "xyberWeapon") return [...fireOffers(view, weapon), ...reloadOffers(view, weapon)];
  const inputs = [calledShotInput(view.person), ...attackInputs(view.situation, view.person)];
  const label = text("xyberpunk.action.attack");
  return [
    offerOf(ATTACK, { group: "attack", label, glyph: "hand-fist" }, { item, inputs, takes: ["modifier"] }),
  ];
}

function fireOffers(view: View, firearm: Firearm): Offer[] {
  const item = firearm.id;
  if (firearm.system.jammed) {
    return [
      offerOf(UNJAM, { group: "attack", label: text("xyberpunk.action.unjam"), glyph: "wrench" }, { item }),
    ];
  }
  const common = attackInputs(view.situation, view.person);
  const fire = (mode: Mode, details: DetailsOf<typeof ATTACK>): Offer =>
    offerOf(
      ATTACK,
      { group: "attack", label: text(`xyberpunk.mode.${mode}`), hint: text(`xyberpunk.help.${mode}`) },
      { item, choices: { mode }, takes: ["modifier", "range"], ...details },
    );
  const detail = difficultyAgainst(view, firearm);
  const single = fire("single", {
    detail,
    glyph: "crosshairs",
    inputs: [calledShotInput(view.person), ...common],
  });
  const { automatic, rof, loaded } = firearm.system;
  if (!automatic) return [{ ...single, rateOfFire: Math.min(rof, loaded) }];

  const rounds = roundsInput(firearm);
  const width = { ...named("width"), kind: "number", ...ZONE_WIDTH } as const;
  return [
    single,
    fire("burst", { glyph: "ellipsis", inputs: common }),
    fire("fullAuto", { glyph: "burst", rateOfFire: 1, inputs: [rounds, ...common] }),
    fire("suppression", {
      glyph: "border-all",
      group: "item",
      inputs: [rounds, width],
      takes: ["range"],
      area: ZONE_WIDTH.min,
    }),
  ];
}

function difficultyAgainst({ situation, person, target }: View, firearm: Firearm): Text | undefined {
  const tables = findTables(situation);
  const metres = target ? mapRange(situation, person, target) : null;
  const band = tables && metres !== null ? bandAt(tables, firearm, metres) : undefined;
  if (!tables || !band) return undefined;
  const { difficulty } = tables.bands[band];
  return text("xyberpunk.offer.worth", { what: text(`xyberpunk.band.${band}`), value: difficulty });
}

/** Reload, and a button for each other kind of ammunition that is carried and fits. */
function reloadOffers({ situation, person }: View, firearm: Firearm): Offer[] {
  const { ammo: loaded, calibre: key } = firearm.system;
  const calibre = situation.library.find("xyberCalibre", key);
  const others = calibre
    ? ammoFor(calibre).filter((ammo) => ammo !== loaded && spareRounds(person, firearm, ammo) > 0)
    : [];
  const item = firearm.id;
  const reload = offerOf(
    RELOAD,
    { group: "item", label: text("xyberpunk.action.reload"), glyph: "rotate" },
    { item },
  );
  const change = others.map((ammo) => {
    const label = text("xyberpunk.offer.load", { ammo: text(`xyberpunk.ammo.${ammo}`) });
    return offerOf(RELOAD, { group: "item", label, glyph: "right-left" }, { item, choices: { ammo } });
  });
  return [reload, ...change];
}
