import { ACTOR_BASICS, ITEM_BASICS } from "../../core/fighter.ts";
import { standingChoice } from "../../core/helpers/reactions.ts";
import { choice, count, decimal, flag, group, integer, list, plainText } from "../../core/shape.ts";
import { ATTACK_TYPES, EFFECT, LASTS, MOVE } from "./move-shape.ts";

const INTERNAL = { internal: true };

const MOVE_KEY = plainText("", { keyOf: "menaceMove" });

const SCORES = { melee: integer(0), range: integer(0), defense: count(10) };

/** What a move leaves behind, on a fighter or on a location. */
export const LINGERING = {
  /** The move's key. The same move does not stack with itself. */
  move: plainText(),
  source: plainText(),
  effects: list(group(EFFECT)),
  lasts: LASTS,
  /** It runs out in this fighter's turn of this number. */
  clock: plainText(),
  turn: count(),
};

export const CONDITION = {
  ...LINGERING,
  name: plainText(),
  upkeep: count(),
  /** The id of the move that it seals. */
  seals: plainText(),
};

/** All that the end of a scene wipes. */
export const SCENE_STATE = {
  ap: count(),
  tempHp: group({
    value: count(),
    against: choice(["any", ...ATTACK_TYPES], "any", "redmenace.only"),
  }),
  out: flag(),
  desperate: flag(false, INTERNAL),
  /** Its own turns begun in this scene: the clock for every duration. */
  turns: count(0, INTERNAL),
  /** AP as its last turn ended, kept only while reactions do not drain the bank. */
  banked: count(0, INTERNAL),
  charging: flag(false, INTERNAL),
  charged: count(0, INTERNAL),
  used: list(plainText(), INTERNAL),
  lastMove: plainText("", INTERNAL),
  lost: list(plainText(), INTERNAL),
  conditions: list(group(CONDITION), INTERNAL),
  /** The players' characters with whom it has agreed to fight. */
  consents: list(plainText(), INTERNAL),
  /** Movement already paid for, as the metres that its token may have been dragged in this turn. */
  stride: group({ upTo: decimal(0, { min: 0 }), forced: flag(), provoked: list(plainText()) }, INTERNAL),
};

const COMBATANT = {
  ...ACTOR_BASICS,
  hp: group({ value: count(3), max: count(3, { min: 1, label: "field.maxHp" }) }),
  ...SCORES,
  reactions: standingChoice("ask", "redmenace.reactions"),
  ...SCENE_STATE,
};

const SUMMON_ROLE = {
  acts: choice(["turnEnd", "always", "ownTurn"], "turnEnd", "redmenace.acts"),
  turretMove: MOVE_KEY,
  turretType: choice(ATTACK_TYPES, "ranged", "redmenace.type"),
};

export const ACTORS = {
  menaceCharacter: COMBATANT,
  menaceNpc: {
    ...COMBATANT,
    reactions: standingChoice("always", "redmenace.reactions"),
    minion: flag(),
  },
  menaceSummon: {
    ...COMBATANT,
    ...SUMMON_ROLE,
    owner: plainText("", INTERNAL),
    blueprint: plainText("", INTERNAL),
    directed: flag(true, INTERNAL),
  },
  menaceZone: {
    ...ACTOR_BASICS,
    hp: group({ value: count(), max: count() }, INTERNAL),
    zone: group(LINGERING, INTERNAL),
    /** Who stands in it when there is no map to say. */
    inside: list(plainText(), INTERNAL),
    /** Who it has already hurt in this turn. */
    burned: list(plainText(), INTERNAL),
  },
};

export const ITEMS = {
  menaceMove: MOVE,
  menaceArchetype: { ...ITEM_BASICS, hp: count(3, { min: 1 }), ...SCORES, moves: list(MOVE_KEY) },
  menaceBlueprint: { ...ITEM_BASICS, hp: count(1, { min: 1 }), ...SCORES, ...SUMMON_ROLE },
  menaceApTable: { ...ITEM_BASICS, nextTurn: list(count()) },
  menaceDamageTable: {
    ...ITEM_BASICS,
    results: list(
      group({
        restores: choice(["out", "one", "half", "full"], "out", "redmenace.restores"),
        loses: choice(["none", "one", "all"], "none", "redmenace.loses"),
      }),
    ),
  },
};

export const HOUSE_RULES = {
  generalMoves: count(3),
  startingAp: count(2),
  reactionsDrainBank: flag(true),
  debuffDamage: flag(),
  moveSquares: count(6, { min: 1 }),
  loseBasicMoves: flag(),
  autoDesperate: flag(),
};
