import { describe, expect, test } from "vitest";
import { duel } from "./support.ts";

const ON_BO = { targets: ["Bo"] };
const WIN = [9, 2];

describe("blows", () => {
  test("the defender wins a tie, and the BODY modifier adds to a hit", () => {
    const fight = duel({
      gear: ["Club"],
      ada: { stats: { ref: 8, body: 10 } },
      bo: { skills: { brawling: 4 } },
    });
    expect(fight.attack({ dice: [5, 8] }).text).toContain("Miss 18 vs 18");
    fight.attack({ dice: [5, 7, 2, 4, 1] });
    expect(fight.bo().wounds).toBe(4 + 2 - 2);
  });

  test.each([
    ["Kevlar Vest", "SP −5"],
    ["Flak Vest", "SP −20"],
  ])("a blade against a %s meets %s, whatever the cover", (armor, met) => {
    const fight = duel({ gear: ["Knife"], bo: { gear: [armor], system: { cover: { torso: 30 } } } });
    expect(fight.attack({ dice: [...WIN, 2, 1] }).text).toContain(met);
  });

  test("a martial artist adds their rank to a strike or a kick", () => {
    const fight = duel({ ada: { skills: { martialArts: 3 } } });
    fight.act("strike", { ...ON_BO, dice: [...WIN, 2, 3, 1] });
    fight.act("kick", { ...ON_BO, location: "leftLeg", dice: [...WIN, 6, 1] });
    expect(fight.bo().wounds).toBe(3 + 3 - 2 + (6 + 3 - 2));
  });

  test("a dodging target is harder to hit, and a parry is left to the GM", () => {
    expect(duel({ bo: { statuses: ["dodging"] } }).act("grapple", { ...ON_BO, dice: WIN }).totals[0]).toBe(
      20,
    );
    expect(duel({ bo: { statuses: ["parrying"] } }).act("grapple", { ...ON_BO, dice: WIN }).text).toContain(
      "the GM decides",
    );
  });

  test("a fumble can drop a melee weapon, but cannot jam it", () => {
    const fight = duel({ gear: ["Sword"] });
    expect(fight.attack({ dice: [1, 7] }).text).toContain("Nothing worse than a miss");
    fight.attack({ dice: [1, 5] });
    expect(fight.gun().inHand).toBe(false);
  });

  test("a disarmed weapon must be picked up", () => {
    const fight = duel({ bo: { gear: ["Knife"] } });
    fight.act("disarm", { ...ON_BO, dice: WIN });
    expect(fight.item("Bo", "Knife").system.inHand).toBe(false);
    fight.step({ actor: "Bo", action: "draw", item: "Knife" });
    expect(fight.item("Bo", "Knife").system.inHand).toBe(true);
  });

  test("a sweep floors its target and tilts the next attack of each", () => {
    const fight = duel();
    fight.act("sweep", { ...ON_BO, dice: WIN });
    expect(fight.bo().conditions).toEqual(["prone"]);
    const shots = [1, 2].map(() => fight.attack({ range: 90, dice: [2] }).totals[0]);
    expect(shots).toEqual([17, 15]);
    expect(fight.step({ actor: "Bo", action: "strike", targets: ["Ada"], dice: [2, 2] }).totals[0]).toBe(6);
    fight.step({ actor: "Bo", action: "standUp" });
    expect(fight.bo().conditions).toEqual([]);
  });
});

describe("grappling", () => {
  const gripped = () => {
    const fight = duel({ bo: { sp: 20 } });
    fight.act("grapple", { ...ON_BO, dice: WIN });
    return fight;
  };

  test("someone who is held can only escape, and must beat the holder", () => {
    const fight = gripped();
    fight.act("hold", { dice: WIN });
    expect(fight.step({ actor: "Bo", action: "run" }).refused).toBe(
      "Bo is held, and can only try to escape.",
    );
    expect(fight.step({ actor: "Bo", action: "escape", dice: [9, 2] }).text).toContain("Failure 15 vs 15");
    fight.step({ actor: "Bo", action: "escape", luck: 1, dice: [9, 2] });
    expect(fight.bo().conditions).toEqual([]);
    expect(fight.act("choke").refused).toBe("Ada must grapple someone first.");
  });

  test("a choke ignores armor and leaves it whole", () => {
    const fight = gripped();
    fight.act("choke", { dice: [...WIN, 6, 1] });
    expect(fight.bo()).toMatchObject({ wounds: 4, sp: { torso: 20 }, conditions: ["grappled"] });
  });

  test("a throw ends the grip with the captive prone", () => {
    const fight = gripped();
    fight.act("throw", { dice: [...WIN, 2, 6] });
    expect(fight.bo().conditions).toEqual(["prone"]);
  });

  test.each([
    ["lets go", "release", {}],
    ["is stunned", "damage", { amount: 1, dice: [10] }],
  ])("the captive is free when the holder %s", (_, action, step) => {
    const fight = gripped();
    fight.act(action, step);
    expect(fight.bo().conditions).toEqual([]);
  });
});
