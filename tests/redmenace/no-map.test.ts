import { expect, test } from "vitest";
import { foe, hero, skirmish } from "./skirmish.ts";

test("a zone asks who is inside, and a Move asks whether they still are", () => {
  const game = skirmish({ Ada: hero("Duelist", { moves: ["Danger Zone"] }), Bo: foe("Defender") });
  expect(game.use("Ada", "Danger Zone", [], { answers: [["Bo"]] }).asked[0].text).toBe(
    "Who is inside Danger Zone?",
  );
  game.turnOf("Ada");
  expect([game.hp("Ada"), game.hp("Bo")]).toEqual([4, 4]);
  game.next();
  expect(game.use("Bo", "Move", [], { answers: [[]] }).asked[0].labels).toEqual([
    "Into or still in Danger Zone",
  ]);
  game.next();
  expect(game.hp("Bo")).toBe(4);
});

test("a Move asks about traps, turrets and Defend in one list", () => {
  const game = skirmish({
    Nix: hero("Saboteur", { moves: ["Deploy Security Turret"] }),
    Bo: foe("Defender", { moves: ["Defend"], reactions: "never" }),
    Hal: foe("Healer"),
  });
  game.use("Nix", "Trapcrafting");
  game.use("Nix", "Deploy Security Turret");
  game.next();
  game.use("Bo", "Defend", "Hal");
  const ticks = ["Trapcrafting", "Security Turret"].map((name) => game.fighter(name).id);
  const { asked } = game.use("Bo", "Move", [], { answers: [ticks], dice: [5, 10] });
  expect(asked[0].labels).toEqual([
    "Into or still in Trapcrafting",
    "Into or out of melee range of Security Turret",
    "Still in melee range of Hal",
  ]);
  expect([game.hp("Bo"), game.conditions("Hal")]).toEqual([2, []]);
});

test("a Move with nothing to meet asks nothing", () => {
  expect(skirmish({ Ada: hero("Duelist") }).use("Ada", "Move").asked).toEqual([]);
});

test("whoever shoves says where the target lands", () => {
  const game = skirmish({ Nix: hero("Saboteur"), Ada: foe("Duelist") });
  game.use("Nix", "Trapcrafting");
  const { asked } = game.use("Nix", "Shove", "Ada", {
    dice: [20, 13],
    answers: [[game.fighter("Trapcrafting").id]],
  });
  expect([asked[0].fighter, game.hp("Ada")]).toEqual(["Nix", 2]);
});

test("a bystander is asked whether it is in melee range, even if it always reacts", () => {
  const game = skirmish({
    Ada: hero("Duelist"),
    Cy: hero("Healer", { ap: 1, reactions: "always" }),
    Bo: foe("Defender"),
  });
  const { asked } = game.use("Ada", "Attack", "Bo", { dice: [11] });
  expect(asked).toMatchObject([{ fighter: "Cy", text: "Ada rolled 14. Help? Cy must be in melee range." }]);
});

test("Auto Gun asks who is nearest", () => {
  const game = skirmish({ Eng: hero("Engineer"), Bo: foe("Defender"), Sol: foe("Sorcerer") });
  expect(game.next({ dice: [10], answers: ["Sol"] }).asked[0].text).toBe("Auto Gun: who is nearest to Eng?");
  expect(game.hp("Sol")).toBe(1);
});

test("Defend swaps who is inside a zone", () => {
  const game = skirmish({
    Bo: foe("Defender", { moves: ["Defend", "Smoke Screen"] }),
    Mo: hero("Marksman"),
    Hal: foe("Healer"),
  });
  game.use("Bo", "Defend", "Hal");
  game.use("Bo", "Smoke Screen", [], { answers: [["Hal"]] });
  game.next();
  expect(game.use("Mo", "Attack", "Hal", { dice: [11, 4] }).text).toMatch("Miss Smoke Screen (4)");
  expect(game.fighter("Smoke Screen").system.inside).toEqual(["Bo"]);
});

test("with no token to target, the card asks who before anything is paid", () => {
  const game = skirmish({
    Ada: hero("Duelist", { moves: ["Double Strike", "Bolster"] }),
    Cy: hero("Healer"),
    Bo: foe("Defender"),
    Di: foe("Defender"),
  });
  expect(game.use("Ada", "Double Strike", [], { answers: [[]] }).asked[0].options).toEqual(["Bo", "Di"]);
  expect(game.ap("Ada")).toBe(4);
  game.use("Ada", "Double Strike", [], { answers: [["Bo", "Di"]], dice: [20, 20] });
  expect([game.hp("Bo"), game.hp("Di"), game.ap("Ada")]).toEqual([4, 4, 2]);
  expect(game.use("Ada", "Bolster").asked[0].options).toEqual(["Cy"]);
});
