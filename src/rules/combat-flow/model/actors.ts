import { ACTOR_BASICS } from "../../core/fighter.ts";
import { choice, count, flag, group, keyed, plainText } from "../../core/shape.ts";
import { SKILLS, TRAITS } from "./terms.ts";
import { TETHER } from "../../core/helpers/links.ts";

/** What a defender does unasked. `best` takes whichever reaction should leave the least damage. */
const STANDING = ["ask", "best", "evade", "lunge", "block", "parry", "none"] as const;

/** State stamped with its fight and round goes stale by itself, so a turn change need write nothing. */
const STAMP = { fight: plainText(), round: count() };

export const TURN = {
  ...STAMP,
  action: flag(),
  bonus: flag(),
  interact: flag(),
  taunt: flag(),
  /** The hands that have drawn or stowed something. */
  hands: count(),
  /** The metres gained from Sprint and Hustle. */
  gained: count(),
  /** The metres declared with Move, beside any that its token was dragged. */
  walked: count(),
};

export const TREATMENT = {
  ...STAMP,
  kind: choice(["firstAid", "repair"], "firstAid", "combat-flow.activity"),
  patient: plainText(),
  tether: TETHER,
  /** The Actions spent so far. With none, nobody is being treated. */
  actions: count(),
};

const FIGHTER = {
  ...ACTOR_BASICS,
  traits: keyed(TRAITS, count(3, { min: 1, max: 5 }), "combat-flow.trait"),
  skills: keyed(SKILLS, count(2, { min: 1, max: 6 }), "combat-flow.skill"),
  body: choice(["organic", "mechanical"], "organic", "combat-flow.body"),
  hands: count(2, { max: 8 }),
  hp: group({ value: count(30), max: count(30, { min: 1 }) }),
  turn: group(TURN, { internal: true }),
  reacted: group(STAMP, { internal: true }),
  treatment: group(TREATMENT, { internal: true }),
  /** The name and the id of whoever taunted this one. */
  tauntedBy: plainText("", { internal: true }),
  taunter: plainText("", { internal: true }),
};

export const ACTORS = {
  flowCharacter: { ...FIGHTER, standing: choice(STANDING, "ask", "combat-flow.standing") },
  flowNpc: { ...FIGHTER, standing: choice(STANDING, "best", "combat-flow.standing") },
};
