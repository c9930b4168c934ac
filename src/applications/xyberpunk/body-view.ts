import { text } from "../../rules/core/text.ts";
import { combineLayers, layersAt, spAgainst, wornSp } from "../../rules/xyberpunk/derive/armor.ts";
import type { Person } from "../../rules/xyberpunk/model/game.ts";
import { LIMBS, LOCATIONS, TRACK_LENGTH, type Location } from "../../rules/xyberpunk/model/vocabulary.ts";
import { BOXES_PER_LEVEL, labelAt, stateAt, woundsOf } from "../../rules/xyberpunk/derive/wounds.ts";
import type { Kit } from "./kit.ts";

interface BoxView {
  readonly hp: number;
  readonly label: string;
  readonly filled: boolean;
  readonly last: boolean;
}

export interface TrackView {
  readonly wounds: number;
  readonly length: number;
  readonly levels: readonly {
    readonly label: string;
    readonly state: string;
    readonly boxes: readonly BoxView[];
  }[];
}

interface PartView {
  readonly location: Location;
  readonly label: string;
  readonly sp: number;
  readonly worn: boolean;
  readonly covered: boolean;
  readonly lost: boolean;
  readonly called: boolean;
}

export interface BodyView {
  readonly parts: readonly PartView[];
  readonly calling: string | false;
}

/** The track in levels of four boxes. Each box is a radio button for the `hp` that its wounds leave. */
export function trackView(kit: Kit, person: Person): TrackView {
  const wounds = woundsOf(person);
  const box = (count: number): BoxView => ({
    hp: TRACK_LENGTH - count,
    label: kit.say(text("xyberpunk.sheet.box", { wounds: count, state: labelAt(count) })),
    filled: count <= wounds,
    last: count === wounds,
  });
  const levels = Array.from({ length: TRACK_LENGTH / BOXES_PER_LEVEL }, (_, level) => {
    const first = level * BOXES_PER_LEVEL + 1;
    const boxes = Array.from({ length: BOXES_PER_LEVEL }, (_, i) => box(first + i));
    return { label: kit.say(labelAt(first)), state: stateAt(first), boxes };
  });
  return { wounds, length: TRACK_LENGTH, levels };
}

/** The fighter's own SP by location. Each part is also a radio button that calls their next shot. */
export function bodyView(kit: Kit, person: Person): BodyView {
  const { calledShot } = person.system;
  const where = text(`xyberpunk.location.${calledShot}`);
  return {
    parts: LOCATIONS.map((location) => partView(kit, person, location)),
    calling: calledShot !== "anywhere" && kit.say(text("xyberpunk.sheet.calling", { where })),
  };
}

function partView(kit: Kit, person: Person, location: Location): PartView {
  const sp = wornSp(person, location);
  const whole = combineLayers(layersAt(person, location).map(({ system }) => system.sp[location]));
  const covered = person.system.cover[location] > 0;
  const lost = LIMBS.some((limb) => limb === location && person.system.lostLimbs[limb]);
  const told = { where: text(`xyberpunk.location.${location}`), sp, whole };
  const withCover = spAgainst(person, location, {});
  const label = [
    text(sp < whole ? "xyberpunk.sheet.partWorn" : "xyberpunk.sheet.part", told),
    ...(covered ? [text("xyberpunk.sheet.partCover", { sp: withCover })] : []),
    ...(lost ? [text("xyberpunk.sheet.partLost")] : []),
  ];
  const called = person.system.calledShot === location;
  return { location, sp: withCover, worn: sp < whole, covered, lost, called, label: kit.say(label) };
}
