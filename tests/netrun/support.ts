import { red } from "../red/support.ts";

export const NYX = { roles: { Netrunner: 4 }, deck: [], side: "friendly", player: true };

/** A runner, "A", with Interface 4 and 40 HP, on her Turn in Round 1. The highest initiative is 17. */
export function run(floors, nyx = {}, { net = {}, others = {}, ...envelope } = {}) {
  const game = red(
    { A: { ...NYX, initiative: 17, ...nyx }, ...others },
    { fight: { round: 1, current: "A" }, net: { floors, ...net }, ...envelope },
  );
  const architecture = () => game.fighter("NET Architecture");
  const line = (name) =>
    [...game.arena.fighters.values()].find((each) => each.type === "netCombatant" && each.name === name);
  return {
    ...game,
    architecture,
    line,
    ice: (id) => architecture().items.find((item) => item.id === id)?.system,
    net: (name = "A") => game.report(name).net,
    hp: (name = "A") => game.report(name).hp,
    burning: (name = "A") => game.report(name).conditions.includes("burning"),
    left: (name = "A") =>
      game.budget(name).parts.find(({ label }) => label.key === "red.field.netActions")?.left.data.left,
    seen: () => game.fighter("A").system.netMaps[0].seen,
    order: () => game.arena.fight.order.map((id) => game.arena.fighters.get(id).name),
  };
}

/** She has jacked in a Round ago, and has all her NET Actions. */
export function inside(floors, ...more) {
  const game = run(floors, ...more);
  game.do("jackIn");
  game.until("A");
  return game;
}

/** An ICE on floor 2 is after her, having lost its Speed check. Its Turn comes next. */
export function hunted(ice, deck = [], nyx = {}, dice = "2 9") {
  const game = inside([{ file: 0 }, { ice: [ice] }, { file: 0 }], { deck, ...nyx });
  for (const item of deck.filter((name) => ["Worm", "Armor"].includes(name))) game.do("rez", "", { item });
  game.do("goTo", dice, { floor: 2 });
  return game;
}
