import { ACTOR_BASICS } from "../../core/fighter.ts";
import { standingChoice } from "../../core/helpers/reactions.ts";
import { choice, count, flag, group, integer, keyed, list, plainText } from "../../core/shape.ts";
import { LOAD } from "./item-shapes.ts";
import { BANDS, LIMBS, LOCATIONS, SKILLS, STATS, TRACK_LENGTH } from "./vocabulary.ts";
import { TETHER } from "../../core/helpers/links.ts";

const INTERNAL = { internal: true };

const RANK = count(0, { max: 10 });

const PERSON = {
  ...ACTOR_BASICS,
  role: plainText(),
  stats: keyed(STATS, count(6, { min: 1, max: 20 }), "xyberpunk.stat"),
  skills: keyed(SKILLS, RANK, "xyberpunk.skill"),
  otherSkills: list(group({ name: plainText(), stat: choice(STATS, "int", "xyberpunk.stat"), rank: RANK })),
  hp: group(
    { value: count(TRACK_LENGTH, { max: TRACK_LENGTH }), max: count(TRACK_LENGTH, { derived: true }) },
    INTERNAL,
  ),
  lostLimbs: keyed(LIMBS, flag(), "xyberpunk.location"),
  luckSpent: count(),
  /** Where the next single shot or blow is meant to land. */
  calledShot: choice(["anywhere", ...LOCATIONS], "anywhere", "xyberpunk.location", INTERNAL),
  cover: keyed(LOCATIONS, count(), "xyberpunk.location", INTERNAL),
  /** `stamp` names a round of a fight, so the count lapses by itself. `shots` are left with `weapon`. */
  turn: group({ stamp: plainText(), actions: count(), weapon: plainText(), shots: count() }, INTERNAL),
  aim: group({ stamp: plainText(), target: plainText(), bonus: count() }, INTERNAL),
  fastDraw: group({ declared: flag(), stamp: plainText() }, INTERNAL),
  /** What a sweep, made or suffered, adds to the next attack. */
  footing: integer(0, INTERNAL),
  /** The fighter in this one's grip. */
  captive: plainText("", INTERNAL),
  grip: TETHER,
  /** Whose grip this one is in. It is blank for a grapple that the GM marked by hand. */
  heldBy: plainText("", INTERNAL),
  /** The zone that this one suppresses while it has `rounds`. `tested` have already rolled against it. */
  zone: group(
    {
      ...LOAD,
      band: choice(BANDS, "close", "xyberpunk.band"),
      rounds: count(),
      difficulty: count(),
      marker: plainText(),
      tested: list(plainText()),
    },
    INTERNAL,
  ),
};

export const ACTORS = {
  xyberCharacter: { ...PERSON, defence: standingChoice("ask", "xyberpunk.defence") },
  xyberNpc: { ...PERSON, defence: standingChoice("always", "xyberpunk.defence") },
  /** Shows a suppressed zone on the map. Its bar is the rounds that can still hit. */
  xyberZone: {
    ...ACTOR_BASICS,
    hp: group({ value: count(), max: count() }, INTERNAL),
    shooter: plainText("", INTERNAL),
  },
};
