import { describe, expect, test } from "vitest";
import { forecaster } from "./support.ts";

/** What Ada does in one fight, as "round: action item". */
function turnsIn(ruleset, dummy) {
  return (ada, { bo, ...options } = {}) =>
    forecaster(ruleset)({ Ada: ada, Bo: { ...dummy, ...bo } }, { runs: 1, ...options }).orders.filter(
      ({ actor }) => actor === "Ada",
    );
}

const told = (orders, most) =>
  orders
    .slice(0, most)
    .map(({ round, action, item, choices }) =>
      [`${round}:`, action, item, choices.mode ?? choices.type].filter(Boolean).join(" "),
    );

describe("Xyberpunk", () => {
  const turns = turnsIn("xyberpunk", { stats: { ma: 1, body: 20 } });

  test("clears a jam, and fires every shot of the action", () => {
    const gear = [{ name: "9mm Pistol", system: { jammed: true, rof: 2 } }];
    expect(told(turns({ gear }), 3)).toEqual([
      "1: unjam 9mm Pistol",
      "1: attack 9mm Pistol",
      "1: attack 9mm Pistol",
    ]);
  });

  test("fires full auto up close", () => {
    const ada = { skills: { submachinegun: 6 }, gear: ["9mm Submachine Gun"] };
    expect(told(turns(ada, { range: 6 }), 1)).toEqual(["1: attack 9mm Submachine Gun fullAuto"]);
  });

  test("runs in with a sword", () => {
    expect(told(turns({ gear: ["Sword"] }), 2)).toEqual(["1: run", "2: attack Sword"]);
  });
});

describe("Combat Flow", () => {
  const turns = turnsIn("combat-flow", { system: { hp: { value: 900, max: 900 } } });

  test("reloads when the magazine is empty, and fires on", () => {
    const actions = turns({ from: "Gunfighter" }).map(({ action }) => action);
    expect(actions.slice(actions.indexOf("reload"))).toContain("attack");
  });

  test("sprints until the target is in range", () => {
    const orders = turns({ from: "Enforcer" }, { range: 200 });
    expect(told(orders, 2)).toEqual(["1: hustle", "1: sprint"]);
    expect(orders.find(({ action }) => action === "attack").range).toBeLessThan(200);
  });
});

describe("RedMenace", () => {
  const npc = (moves, system) => ({
    type: "menaceNpc",
    gear: moves,
    system: { hp: { value: 50, max: 50 }, ...system },
  });
  const turns = turnsIn("redmenace", npc([], { melee: -30, range: -30 }));

  test("banks 1 AP of 2, so as to pay 3 for a Power Attack", () => {
    const orders = turns(npc(["Power Attack"]), { range: 2 });
    expect(told(orders, 3)).toEqual(["1: use attack ranged", "2: use Power Attack", "3: use attack ranged"]);
    expect(orders.slice(0, 3).map(({ ap }) => ap)).toEqual([2, 3, 2]);
  });

  test("spends a spare AP on Aim, or on closing in", () => {
    expect(told(turns(npc(["Aim"])), 3).slice(1)).toEqual(["2: use Aim", "2: use attack ranged"]);
    expect(told(turns(npc([], { melee: 5 }), { range: 14 }), 3).slice(1)).toEqual([
      "2: use move",
      "2: use attack melee",
    ]);
  });

  test("a Parry that is paid from the bank wins fights", () => {
    const duelist = (moves) => npc(moves, { hp: { value: 3, max: 3 }, minion: true, melee: 3, range: 3 });
    expect(forecaster("redmenace")({ Ada: duelist(["Parry"]), Bo: duelist([]) }).wins.Ada).toBeGreaterThan(
      0.6,
    );
  });

  test("calls one goon, who attacks on turns of its own", () => {
    const { orders } = forecaster("redmenace")({ Ada: npc(["Goon"]), Bo: npc([]) }, { runs: 1 });
    expect(orders.filter(({ item }) => item === "Goon")).toHaveLength(1);
    expect(orders.filter(({ actor }) => !["Ada", "Bo"].includes(actor)).length).toBeGreaterThan(5);
  });
});

describe("Steel and Chaos", () => {
  const turns = turnsIn("steel-and-chaos", { hp: 900, attributes: { spd: 0 } });
  const guns = { handgun: "skill", energyPistol: "skill" };

  test("reloads, and then fires on each pass that is left", () => {
    const orders = turns({ guns, gear: [{ name: "Pistol", loaded: 0 }] });
    expect(told(orders, 2)).toEqual(["1: reload Pistol", "1: attack Pistol single"]);
  });

  test("takes the only gun that harms mega-damage armor", () => {
    const bo = { gear: [{ name: "Vest", mega: true, body: 500 }] };
    expect(turns({ guns, gear: ["Pistol", "Laser Pistol"] }, { bo })[0].item).toBe("Laser Pistol");
  });
});
