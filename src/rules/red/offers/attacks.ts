import type { OfferDetails } from "../../core/action.ts";
import { ofType } from "../../core/fighter.ts";
import type { Input, Offer } from "../../core/offer.ts";
import { distanceBetween } from "../../core/situation.ts";
import { text, type Word } from "../../core/text.ts";
import { BLAST_SIDE } from "../features/attack/area-damage.ts";
import { hasOwnBlow, modesOf } from "../features/attack/method.ts";
import { coverAgainstShot } from "../mechanics/line-of-fire.ts";
import { dvAt } from "../mechanics/range.ts";
import type { Aim, Mode } from "../model/strike.ts";
import { formFor, whyNotNow, SPECIAL_MOVE } from "../features/martial-arts/special-moves.ts";
import { loadedAmmo } from "../mechanics/ammunition.ts";
import { looseItems } from "../mechanics/hands.ts";
import { knowsMartialArts } from "../derive/skills.ts";
import { isPerson, type Weapon } from "../model/types.ts";
import {
  flagInput,
  itemOptions,
  offer,
  oneInput,
  rolled,
  rolledToHit,
  textInput,
  type View,
} from "./inputs.ts";
import { ATTACK } from "../features/attack/attack.ts";
import { hasMagazine } from "../derive/magazine.ts";
import { MOST_ATTACKS } from "../mechanics/budget.ts";
import { isSpare } from "../derive/implants.ts";

type AttackChoices = NonNullable<typeof ATTACK.choices>;

const GLYPHS: Readonly<Record<Mode, string>> = {
  single: "crosshairs",
  autofire: "angles-right",
  suppressive: "arrows-down-to-line",
  shell: "burst",
  thrown: "baseball",
};

export function attackOffers(view: View): Offer[] {
  const { items } = view.actor.person;
  const grenades = ofType(items, "ammo").filter(
    ({ system }) => system.calibre === "grenade" && system.quantity > 0,
  );
  return [
    ...ofType(items, "weapon").flatMap((weapon) => (isSpare(weapon) ? [] : weaponOffers(view, weapon))),
    ...grenades.map(({ id }) =>
      strike(view, "attack", {
        item: id,
        label: text("red.mode.thrown"),
        hint: text("red.modeTip.blast"),
        glyph: "bomb",
        area: BLAST_SIDE,
        ...onTheMap(view),
      }),
    ),
    ...unarmedOffers(view),
    ...specialMoveOffers(view),
    strike(
      view,
      "more",
      {
        choices: { mode: "thrown" },
        label: text("red.action.improvised"),
        hint: text("red.modeTip.thrown"),
        ask: true,
      },
      textInput("damage", "1d6"),
    ),
  ];
}

export function aimInput(view: View): Input<"aim"> {
  return oneInput("aim", [
    { id: "", label: text("red.none") },
    ...aimsAt(view).map((id) => ({ id, label: text(`red.aimed.${id}`) })),
  ]);
}

/** An area is aimed on the map when there is one, whoever is targeted. */
export function onTheMap({ actor, situation }: Pick<View, "actor" | "situation">): Pick<Offer, "targets"> {
  return situation.space && actor.person.place ? { targets: [] } : {};
}

function strike(
  { actor }: View,
  group: Offer["group"],
  more: OfferDetails<AttackChoices>,
  ...inputs: Input<keyof AttackChoices>[]
): Offer {
  return offer(ATTACK, group, {
    ...rolledToHit(actor, ...inputs, flagInput("unaware")),
    takes: ["modifier", "range"],
    ...more,
  });
}

function weaponOffers(view: View, weapon: Weapon): Offer[] {
  const { melee, table, autofireTable, traits } = weapon.system;
  const ammo = loadedAmmo(view.situation, view.actor.person, weapon);
  const all = [...traits, ...(ammo?.system.traits ?? [])];
  const explosive = all.includes("explosive");
  const modes = modesOf(weapon, ammo);
  const aims = modes.includes("single") && !explosive && !all.includes("noAim") ? aimsAt(view) : [];
  const tables = {
    single: melee || explosive ? "" : table,
    autofire: autofireTable,
    thrown: "thrown",
    shell: "",
    suppressive: "",
  };

  const plain = modes.map((mode): Offer => {
    const area = explosive || mode === "shell" || mode === "suppressive";
    const kind = mode === "single" && melee ? "melee" : mode;
    const more = {
      item: weapon.id,
      choices: { mode },
      label: text(mode === "thrown" ? "red.throwWeapon" : `red.mode.${kind}`),
      hint: text(`red.modeTip.${explosive ? "blast" : kind}`),
      glyph: kind === "melee" ? "hand-fist" : GLYPHS[mode],
    };
    const aiming = mode === "single" && aims.length > 0 ? [aimInput(view)] : [];
    return strike(
      view,
      mode === "thrown" ? "item" : "attack",
      {
        ...more,
        detail: !melee && !area && isBehindCover(view) ? text("red.behindCover") : dvOf(view, tables[mode]),
        area: explosive ? BLAST_SIDE : undefined,
        ...(mode === "single" && !area && { rateOfFire: rateOfFire(weapon) }),
        ...(area ? onTheMap(view) : {}),
      },
      ...aiming,
    );
  });
  const held = isPerson(view.target) ? looseItems(view.target) : [];
  const aimed = aims.map((aim) => {
    const which = aim === "heldItem" && held.length > 1 ? [oneInput("take", itemOptions(held))] : [];
    return strike(
      view,
      "item",
      {
        item: weapon.id,
        choices: { mode: "single", aim },
        label: text(`red.aim.${aim}`),
        hint: text(`red.aimTip.${aim}`),
      },
      ...which,
    );
  });
  return [...plain, ...aimed];
}

function rateOfFire(weapon: Weapon): number {
  const { rof, loaded } = weapon.system;
  return hasMagazine(weapon) ? Math.min(rof, loaded) : rof;
}

function unarmedOffers(view: View): Offer[] {
  const blows = knowsMartialArts(view.actor.person)
    ? (["martialArts", "brawling"] as const)
    : (["brawling"] as const);
  return blows
    .filter((blow) => !hasOwnBlow(view.actor, blow))
    .map((unarmed) =>
      strike(
        view,
        "attack",
        {
          choices: { unarmed },
          label: text(`red.blow.${unarmed}`),
          hint: text(`red.modeTip.${unarmed}`),
          glyph: "hand-fist",
          rateOfFire: MOST_ATTACKS,
        },
        aimInput(view),
      ),
    );
}

/** In a combat, only the moves that can be made now. */
function specialMoveOffers({ actor, situation, target }: View): Offer[] {
  const { holding, heldBy } = actor.person.system.grapple;
  return situation.library.all("specialMove").flatMap((move) => {
    const { needs, result, key, dv, headInjury } = move.system;
    const partner = needs === "holding" ? holding : heldBy;
    const fixed = needs === "holding" || needs === "twoHitsOnGrabber";
    if (
      result === "getUp" ||
      !formFor(actor, move) ||
      whyNotNow(situation, actor, move, fixed ? partner : (target?.id ?? ""))
    )
      return [];
    const aiming = headInjury
      ? [
          oneInput("aim", [
            { id: "", label: text("red.none") },
            { id: "head", label: text("red.aimed.head") },
          ]),
        ]
      : [];
    return offer(SPECIAL_MOVE, situation.fight ? "action" : "more", {
      choices: { move: key },
      label: move.name,
      hint: text(`red.result.${result}`),
      detail: dv > 0 ? text("red.dv", { dv }) : undefined,
      targets: fixed ? [partner] : undefined,
      ...rolled(actor, ...aiming),
    });
  });
}

function aimsAt({ target }: View): Aim[] {
  if (target?.type === "cover") return [];
  return target?.type === "vehicle" ? ["weakPoint"] : ["head", "leg", "heldItem"];
}

/** Cover that the GM has hidden is not given away. */
function isBehindCover({ actor, situation, target }: View): boolean {
  const cover = target && coverAgainstShot(situation, actor.person, target);
  return !!cover && !cover.hidden;
}

function dvOf({ actor, situation, target }: View, key: string): Word | undefined {
  const table = situation.library.find("rangeTable", key);
  const metres = target && distanceBetween(situation, actor.person, target);
  if (!table || metres === null) return undefined;
  const dv = dvAt(table, metres);
  return dv === null ? text("red.tooFar") : text("red.dv", { dv });
}
