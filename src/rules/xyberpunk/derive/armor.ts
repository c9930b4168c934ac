import { ablated, currentSp } from "../../core/helpers/armor.ts";
import { ofType } from "../../core/fighter.ts";
import { text, type Text } from "../../core/text.ts";
import type { Hit, ItemOf, Person, XyberPlay } from "../model/game.ts";
import { LOCATIONS, type Location } from "../model/vocabulary.ts";

type Armor = ItemOf<"xyberArmor">;

/** Two layers gain a point for each of these that the difference between them does not exceed. */
const LAYER_GAPS = [4, 8, 14, 20, 26];

const MOST_LAYERS = 3;

/** What is worn over a location, from the inside out. */
export function layersAt({ items }: Person, location: Location): Armor[] {
  return ofType(items, "xyberArmor")
    .filter(({ system }) => system.worn && system.sp[location] > 0)
    .sort((a, b) => a.system.layer - b.system.layer);
}

export function combineLayers(layers: readonly number[]): number {
  return layers.reduce((inner, outer) => {
    if (inner === 0 || outer === 0) return inner + outer;
    return Math.max(inner, outer) + LAYER_GAPS.filter((gap) => Math.abs(inner - outer) <= gap).length;
  }, 0);
}

/** The SP that a hit meets, before its penetration. Ruling: a blade halves each soft layer before they combine. */
export function spAgainst(
  person: Person,
  location: Location,
  { edged, ignores }: Pick<Hit, "edged" | "ignores">,
): number {
  if (ignores === "armor") return 0;
  const worn = layersAt(person, location).map(({ system }) => {
    const sp = currentSp(system, location);
    return edged && !system.hard ? Math.floor(sp / 2) : sp;
  });
  return combineLayers(ignores === "cover" ? worn : [...worn, person.system.cover[location]]);
}

export function wornSp(person: Person, location: Location): number {
  return spAgainst(person, location, { ignores: "cover" });
}

/** Staged penetration. Ruling: every layer that the hit went through loses a point, cover included. */
export function wearDown(play: XyberPlay, person: Person, location: Location, { ignores }: Hit): void {
  if (ignores === "armor") return;
  for (const armor of layersAt(person, location)) {
    play.updateItem(person, armor, { ablation: { [location]: ablated(armor.system, location, 1) } });
  }
  if (ignores === "cover") return;
  play.update(person, { cover: { [location]: Math.max(0, person.system.cover[location] - 1) } });
}

/** The EV of all that is worn, plus 1 for a second layer anywhere and 2 more for a third. */
export function encumbrance(person: Person): number {
  const worn = ofType(person.items, "xyberArmor").filter(({ system }) => system.worn);
  const deepest = Math.max(...LOCATIONS.map((location) => layersAt(person, location).length));
  const layering = (deepest >= 2 ? 1 : 0) + (deepest >= 3 ? 2 : 0);
  return worn.reduce((ev, { system }) => ev + system.ev, layering);
}

/** Layering that the game frowns on. It still counts: the GM decides what to do about it. */
export function layerWarnings(person: Person): Text[] {
  const warn = (key: string, wrong: (layers: readonly Armor[]) => boolean): Text[] => {
    const places = LOCATIONS.filter((location) => wrong(layersAt(person, location)));
    const where = places.map((location) => text(`xyberpunk.location.${location}`));
    return where.length > 0 ? [text(key, { where })] : [];
  };
  return [
    ...warn("xyberpunk.warning.layers", (layers) => layers.length > MOST_LAYERS),
    ...warn(
      "xyberpunk.warning.hardLayers",
      (layers) => layers.filter(({ system }) => system.hard).length > 1,
    ),
  ];
}

export function inCover({ system }: Person): boolean {
  return LOCATIONS.some((location) => system.cover[location] > 0);
}
