import { REDMENACE } from "../../src/rules/redmenace/index.ts";
import { NYX } from "../netrun/support.ts";
import { KAY, TWO_PISTOLS, TWO_SWORDS } from "../steel-and-chaos/cast.ts";
import { catalogueOf } from "../support/scenario.ts";

// Small, frail and close together, so that saves, holds and areas come up within a few clicks.

const player = { player: true, side: "crew" };
const asks = { ...player, system: { defence: "ask" } };
const npc = { side: "gang" };
const held = (name) => ({ name, system: { carried: "held" } });

const red = [
  {
    Ada: { ...asks, at: [1, 1], hp: 9, stats: { ref: 8 }, gear: [held("Heavy Pistol"), "Grenade"] },
    Bo: { ...player, at: [3, 1], hp: 2, skills: { "First Aid": 10 }, gear: [held("Shotgun")] },
    Cy: { ...npc, at: [3, 3], from: "Torch", hp: 8 },
    Di: { ...npc, at: [1, 3], from: "Rust Rat", hp: 4 },
  },
  {
    Ada: { ...asks, at: [1, 1], hp: 12, injuries: ["Broken Ribs"], gear: ["Grenade (Smoke)", "Black Lace"] },
    Bo: { ...npc, at: [3, 1], hp: 6, in: "Car", driving: true, gear: [held("Heavy Pistol")] },
    Cy: { ...npc, at: [3, 3], hp: 0, gear: [held("Medium Melee Weapon")] },
    Car: { at: [3, 1], from: "Compact Groundcar" },
  },
];

/** The netrun panel has no offers, so its orders are listed here. */
const netrun = {
  ruleset: "red",
  fighters: {
    Ada: { ...NYX, hp: 20, deck: ["Sword", "Armor", "Killer"] },
    Bo: { ...player, gear: [held("Heavy Pistol")] },
    Cy: { ...npc, gear: [held("Heavy Pistol")] },
  },
  net: { floors: [{ ice: ["Wisp"] }, { file: 6 }, { password: 6 }, { ice: ["Hellhound"] }] },
  opening: [["Ada", "jackIn"]],
  ordersOf(actor, { pick, number }) {
    if (actor.id !== "Ada") return null;
    const program = pick(actor.items.filter(({ type }) => type === "program" || type === "blackIce"))?.id;
    const goTo = { action: "goTo", choices: { floor: String(number(1, 4)) } };
    const plain = ["jackIn", "jackIn", "jackOut", "backdoor", "pathfinder", "slide", "zap", "zap", "zap"];
    const order = pick([
      goTo,
      goTo,
      goTo,
      { action: "rez", item: program },
      { action: "attack", item: program },
      ...plain.map((action) => ({ action })),
    ]);
    return { actor: actor.id, targets: [], choices: {}, ...order };
  },
};

const xyberpunk = [
  {
    Ada: { ...player, at: [1, 1], from: "Marlo Quill" },
    Bo: { ...player, at: [1, 3], from: "Ines Tarrow", system: { hp: { value: 29 } } },
    Cy: { ...npc, at: [3, 1], from: "Dock Rat", system: { hp: { value: 26 } } },
    Di: { ...npc, at: [3, 3], from: "Contract Guard" },
  },
];

const flow = [
  {
    Ada: { ...player, at: [1, 1], from: "Gunfighter", hp: 22 },
    Bo: { ...player, at: [3, 1], from: "Medic", hp: 12 },
    Cy: { ...npc, at: [3, 3], from: "Enforcer", hp: 15, gear: ["Repair Kit"] },
    Di: { ...npc, at: [1, 3], from: "Security Drone", hp: 12 },
  },
];

const MOVES = catalogueOf(REDMENACE)
  .library.all("menaceMove")
  .filter(({ system }) => system.tier !== "basic");

/** Between them, the casts have every move. */
const menace = [0, 1, 2].map((cast) =>
  Object.fromEntries(
    ["Ada", "Bo", "Cy", "Di"].map((name, i) => [
      name,
      {
        ...(i < 2 ? player : { ...npc, type: "menaceNpc" }),
        at: [1 + 2 * (i % 2), i < 2 ? 1 : 3],
        desperate: true,
        moves: MOVES.filter((_, n) => n % 12 === 4 * cast + i).map((move) => move.name),
      },
    ]),
  ),
);

const steel = [
  {
    Ada: { ...KAY, ...player, at: [1, 1], actions: 2, paired: true, gear: [...TWO_PISTOLS, "Vest"] },
    Bo: { ...KAY, ...player, at: [3, 1], actions: 2, paired: true, gear: TWO_SWORDS },
    Cy: { ...npc, at: [3, 3], from: "Two-Gun Raider", actions: 2, defence: "best" },
  },
];

/** The scenarios of each ruleset, of which a fight's seed picks one. Its `opening` orders try to make a link. */
export const CASTS = {
  netrun: [netrun, { ...netrun, net: { ...netrun.net, demons: ["Imp"] } }],
  red: red.map((fighters) => ({ fighters, opening: [["Cy", "grab", "Ada"]] })),
  xyberpunk: xyberpunk.map((fighters) => ({ fighters, opening: [["Ada", "grapple", "Cy"]] })),
  "combat-flow": flow.map((fighters) => ({ fighters, opening: [["Bo", "firstAid", "Ada"]] })),
  redmenace: menace.map((fighters) => ({ fighters, houseRules: { generalMoves: 32, startingAp: 4 } })),
  "steel-and-chaos": steel.map((fighters) => ({ fighters })),
};
