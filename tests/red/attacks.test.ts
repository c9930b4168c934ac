import { describe, expect, test } from "vitest";
import { refereed } from "../support/memory-world.ts";
import { say } from "../support/scenario.ts";
import { bases, body, combat, dodger, range, red, verdict } from "./support.ts";

const PISTOL = "Heavy Pistol";
const shot = { item: PISTOL, targets: ["B"] };
const shooter = (gear = [PISTOL], more = {}) => ({
  skills: { Handgun: 10, Athletics: 10, "Shoulder Arms": 10 },
  gear,
  at: [0, 0],
  ...more,
});

describe("a shot", () => {
  test("shows its DV on the button, and says when the target is too far", () => {
    const game = red({ A: shooter(["SMG"]), B: { at: [20, 0] }, C: { at: [150, 0] } });
    const details = (name) =>
      game
        .offers("A", name)
        .slice(0, 2)
        .map(({ detail }) => say(detail));
    expect([details("B"), details("C")]).toEqual([
      ["DV 15", "DV 20"],
      ["DV 25", "Too far"],
    ]);
  });

  test("with no target rolls its attack and damage", () => {
    expect(red({ A: shooter() }).do("attack", "5 1 2 3", { item: PISTOL }).text).toMatch(/^21$.*^6 damage/ms);
  });

  test("that equals the DV hits under the house rule, and Autofire then multiplies by 1", () => {
    const game = red(
      { A: { gear: ["SMG"], skills: { Autofire: 6 } }, B: {} },
      { houseRules: { tiedRangeHits: true } },
    );
    game.attack("SMG", "8 2 3", { mode: "autofire" });
    expect(game.report("B").hp).toBe(35);
  });

  test.each([
    [{ name: PISTOL, loaded: 0 }, {}, "Heavy Pistol is empty. Reload it first."],
    [{ name: PISTOL, system: { damage: "lots" } }, {}, "damage formula that cannot be rolled"],
    [{ name: PISTOL, ammo: "Smart" }, {}, "needs a Targeting Scope"],
    [PISTOL, { mode: "autofire" }, "Heavy Pistol cannot do this"],
    [PISTOL, { targets: ["A"] }, "Target someone else."],
    [PISTOL, { aim: "weakPoint" }, "B has no such part"],
    ["SMG", { item: "SMG", mode: "autofire", aim: "head" }, "cannot be an Aimed Shot"],
    [{ name: "Shotgun", ammo: "Slug" }, { item: "Shotgun", mode: "shell" }, "not loaded with shells"],
    ["Light Melee Weapon", { item: "Light Melee Weapon", range: 3 }, "B is 3 m away, and this reaches 2 m."],
  ])("is refused with %j and %j", (gear, more, reason) => {
    expect(red({ A: { gear: [gear] }, B: {} }).refusal("attack", { ...shot, ...more })).toMatch(reason);
  });

  test("by a mook works from totals, invented skills and odd damage, less its armor penalty", () => {
    const gun = (as, system) => ({ name: PISTOL, as, system });
    const gear = [
      gun("Invented", { skill: "Gun Fu", damage: "5d6-1" }),
      gun("Typed", { attack: 15, quality: "excellent" }),
      PISTOL,
      "Flak (Body)",
    ];
    const game = red({
      A: { type: "mook", skills: { "Gun Fu": 18 }, system: { combatNumber: 12 }, gear },
      B: {},
    });
    const results = [
      game.attack("Invented", "2 1 1 1 1 1"),
      game.attack("Typed", "2"),
      game.attack(PISTOL, "2"),
    ];
    expect([...results.map(verdict), game.report("B").hp]).toEqual([
      "Hit 16 vs 13",
      "Miss 13 vs 13",
      "Miss 10 vs 13",
      36,
    ]);
  });
});

describe("a defence", () => {
  const against = (defence, evasion, more = {}) =>
    red({ A: { gear: [PISTOL] }, B: dodger(evasion, { system: { defence }, ...more }) });

  test("is asked for only when there is a choice", () => {
    expect(against("ask", 12).attack(PISTOL, "2", { answers: ["none"] }).asked).toMatchObject([
      { fighter: "B", options: ["dodge", "none"] },
    ]);
    expect(against("ask", 12, { stats: { ref: 7 } }).attack(PISTOL, "2").asked).toEqual([]);
    expect(against("ask", 12).attack(PISTOL, "2", { unaware: true }).asked).toEqual([]);
    expect(against("ask", 12).attack("Brawling", "2 9").asked).toEqual([]);
  });

  test("that is left to the safest choice dodges only when that should beat the DV", () => {
    expect([
      verdict(against("best", 12).attack(PISTOL, "2 5")),
      verdict(against("best", 6).attack(PISTOL, "2")),
    ]).toEqual(["Miss 8 vs 17", "Miss 8 vs 13"]);
  });

  test("needs no REF with a Reflex Co-Processor, and none is rolled in melee with a lost leg", () => {
    expect(
      verdict(against("dodge", 12, { stats: {}, gear: ["Reflex Co-Processor"] }).attack(PISTOL, "2 5")),
    ).toBe("Miss 8 vs 17");
    expect(verdict(against("never", 12, { injuries: ["Dismembered Leg"] }).attack("Brawling", "2 1 1"))).toBe(
      "Hit undefended",
    );
  });
});

describe("cover", () => {
  const street = (cover = "Thin Wood", at = [6, 0], envelope = {}) =>
    red({ A: shooter(), Cover: { from: cover, at }, B: { at: [8, 0] } }, envelope);

  test("offers itself as the target, and stops blocking at 0 HP", () => {
    const game = street();
    expect(game.attack(PISTOL, "5 2 2 2").asked).toMatchObject([
      { fighter: "A", options: ["cover", "allow", "holdFire"] },
    ]);
    expect(game.attack(PISTOL, "5 2 2 2").asked).toEqual([]);
    expect([game.report("Cover").woundState, game.report("B").hp]).toEqual(["destroyed", 34]);
  });

  test("costs nothing if the shooter holds fire, and the GM can allow the shot", () => {
    const game = street();
    game.attack(PISTOL, "", { answers: ["holdFire"] });
    game.attack(PISTOL, "5 2 2 2", { answers: ["allow"] });
    expect([game.report("A").weapons[0].loaded, game.report("B").hp]).toEqual([7, 34]);
  });

  test("with no HP blocks until it is hit, and beside the shooter does not block", () => {
    const game = street("Thin Plaster");
    expect([1, 2].map(() => game.attack(PISTOL, "5 1 1 1").asked.length)).toEqual([1, 0]);
    expect(street("Thick Steel", [2, 0]).attack(PISTOL, "5 1 1 1").asked).toEqual([]);
  });

  test("cannot be shot through without the house rule, and a wall never", () => {
    expect(street().refusal("attack", { ...shot, throughCover: true })).toMatch(
      "only with the house rule on",
    );
    expect(
      street("Thin Wood", [0, 20], {
        walls: [
          [
            [3, -5],
            [3, 5],
          ],
        ],
      }).refusal("attack", shot),
    ).toBe("A wall is in the way.");
  });

  test("of steel shrugs off bare hands, but not a Cyberarm", () => {
    expect(
      [[], ["Cyberarm"]].map(
        (gear) => range(gear, { from: "Thin Steel" }).hit("3 3", { item: "Brawling" }).hp,
      ),
    ).toEqual([25, 19]);
  });
});

describe("an area", () => {
  const yard = (gear, more = {}) =>
    red({ A: shooter(gear), B: { at: [12, 0] }, C: { at: [16, 4] }, D: { at: [20, 0] }, ...more });
  const lob = { item: "Grenade", point: [12, 0] };
  const hp = (game) => ["B", "C", "D"].map((name) => game.report(name).hp);
  const ONES = "1 1 1 1 1 1";

  test("on a map asks for a point, and lists who is in the square for editing", () => {
    const game = yard(["Grenade"]);
    expect(game.step({ actor: "A", action: "attack", item: "Grenade" }).remedy).toBe("point");
    expect(game.do("attack", `5 ${ONES}`, lob).asked).toMatchObject([
      { fighter: "A", options: ["B", "C", "D"] },
    ]);
    expect([hp(game), game.refusal("attack", lob)]).toEqual([[34, 34, 40], "There is no Grenade left."]);
  });

  test("that misses goes off among those whom the GM picks", () => {
    const game = yard(["Grenade"]);
    expect(
      game.do("attack", `1 9 ${ONES}`, { ...lob, answers: [["B", "C"], ["D"]] }).asked[1].fighter,
    ).toBeNull();
    expect(hp(game)).toEqual([40, 40, 34]);
  });

  test("puts a dodger outside the blast, and rolls each victim's injury apart", () => {
    const game = yard(["Grenade"], { E: dodger(16, { at: [8, 0] }) });
    game.do("attack", "2 9 6 6 1 1 1 1 4 4 5 4", { ...lob, dodge: ["E"] });
    expect(["B", "C"].map((name) => game.report(name).injuries)).toEqual([["Broken Leg"], ["Torn Muscle"]]);
    expect([game.report("E").hp, game.fighter("E").place.x]).toEqual([40, 6]);
  });

  test("of a shell is the block ahead of the shooter", () => {
    const game = red({
      A: shooter([{ name: "Shotgun", ammo: "Shell" }]),
      B: { at: [6, 2] },
      C: { at: [-2, 0] },
      D: { at: [8, 0] },
    });
    game.do("attack", "5 1 1 1", { item: "Shotgun", point: [4, 0] });
    expect(hp(game)).toEqual([37, 40, 40]);
  });

  test("of smoke costs −4 to shoot through, for a minute", () => {
    const game = combat(
      { A: shooter([{ name: "Grenade", ammo: "Smoke" }, PISTOL]), B: { at: [12, 0] } },
      { fight: { round: 1, current: "A", order: ["A", "B"] } },
    );
    game.do("attack", "5", { item: "Grenade", point: [8, 0] });
    game.until("A");
    expect(verdict(game.attack(PISTOL, "2"))).toBe("Miss 14 vs 15");
    while (game.fighter("Smoke")) game.next();
    expect(game.arena.fight.round).toBe(21);
  });
});

describe("special ammunition", () => {
  const gassed = (ammo, dice, B = {}, more = {}) => {
    const game = range({ name: "Grenade", ammo }, { gear: [body(11)], ...B });
    return { ...game, after: game.hit(dice, more) };
  };

  test.each([
    ["Poison", "7 3 3", { hp: 34, sp: { body: 11 } }],
    ["Poison", "8", { hp: 40 }],
    ["Biotoxin", "9 3 3 3", { hp: 31 }],
    ["Sleep", "2", { conditions: ["prone", "unconscious"] }],
    ["Flashbang", "2", { hp: 40, injuries: ["Damaged Eye", "Damaged Ear"] }],
    ["Teargas", "2", { hp: 40, injuries: ["Damaged Eye"] }],
    ["Incendiary", "2 2 2 2 2 2", { hp: 39, conditions: ["burning"] }],
  ])("%s with %s", (ammo, dice, report) => expect(gassed(ammo, dice).after).toMatchObject(report));

  test.each([
    ["Poison", "", ["Nasal Filters"], []],
    ["Poison", "6", ["Toxin Binders"], []],
    ["Teargas", "", ["Cybereye", "Cybereye"], []],
    ["Flashbang", "2", ["Anti-Dazzle"], ["Damaged Ear"]],
  ])("%s (%s) meets %j", (ammo, dice, gear, injuries) =>
    expect(gassed(ammo, dice, { gear }).after).toMatchObject({ hp: 40, injuries }),
  );

  test("a passing injury is over in a minute", () => {
    const game = gassed("Teargas", "2");
    game.step({ wait: 60 });
    expect(game.do("check", "5", { actor: "B", skill: "Perception" }).totals).toEqual([11]);
  });

  test.each([
    ["damage", { actor: "B", amount: 1, location: "direct" }],
    ["assist", { targets: ["B"] }],
  ])("a sleeper wakes to %s", (action, more) => {
    const game = gassed("Sleep", "2");
    game.do(action, "", more);
    expect(game.report("B").conditions).toEqual(["prone"]);
  });

  test("an EMP shorts the two implants that the GM picks, but not a hardened limb", () => {
    const gear = ["Cyberarm", "Hardened Shielding", "Kerenzikov", "Pain Editor", "Neural Link"];
    const game = range({ name: "Grenade", ammo: "EMP" }, { hp: 10, gear });
    expect(
      game.attack("Grenade", "9 2", { answers: [["Pain Editor", "Neural Link"]] }).asked[0].options,
    ).toEqual(gear.slice(2));
    const total = () => game.do("check", "5", { actor: "B", skill: "Dance" }).totals[0];
    expect(total()).toBe(9);
    game.step({ wait: 60 });
    expect(total()).toBe(11);
  });
});

describe("close combat", () => {
  const grappling = (A = {}, B = {}, C = {}) => {
    const game = red({ A, B, C });
    game.do("grab", "9 2", { targets: ["B"] });
    return game;
  };

  test("a Grab can take a held weapon, with its attachment", () => {
    const game = red({ A: {}, B: { gear: [PISTOL, "Sniping Scope"] } });
    game.do("grab", "9 2", { targets: ["B"], take: PISTOL });
    expect(game.item("A", "Sniping Scope").system.host).toBe(game.item("A", PISTOL).id);
    expect(game.report("B")).toMatchObject({ conditions: [], weapons: [{ name: "Brawling" }] });
  });

  test("a grapple offers Choke, forbids two-handed weapons, and a friend can break it", () => {
    const game = grappling({}, { gear: ["Shotgun"] });
    expect(game.actions()).toEqual(expect.arrayContaining(["choke", "throw", "humanShield", "letGo"]));
    expect(game.refusal("attack", { actor: "B", item: "Shotgun" })).toMatch("a grapple forbids");
    expect(verdict(game.do("escape", "5 5", { actor: "C", targets: ["A"] }))).toBe("Success 11 vs 9");
    expect([game.actions().includes("choke"), game.refusal("choke")]).toEqual([
      false,
      "A is holding nobody.",
    ]);
  });

  test("a captive is dragged along, and is free once the grabber's token is gone", () => {
    const game = combat({ A: { at: [0, 0] }, B: { at: [2, 0] } });
    game.do("grab", "9 2", { targets: ["B"] });
    game.step({ actor: "A", walk: [0, 6] });
    expect([game.fighter("B").place.y, game.budget("B").movement.walk]).toEqual([6, 0]);
    game.arena.fighters.delete("A");
    game.do("escape", "", { actor: "B" });
    expect(game.report("B").conditions).toEqual([]);
  });

  test("a human shield cannot dodge, and once dead is a shield of BODY HP", () => {
    const game = grappling({}, dodger(12, { hp: 0 }), { gear: [PISTOL] });
    game.do("humanShield");
    expect(game.refusal("attack", { ...shot, actor: "C", dodge: ["B"] })).toMatch("held as a shield");
    game.do("deathSave", "10", { actor: "B" });
    expect(game.report("A").shields).toEqual([{ name: "B", hp: 6 }]);
    game.do("drop", "", { item: "B" });
    expect(game.report("A").shields).toEqual([]);
  });
});

describe("special moves", () => {
  const dojo = (form, B = {}, A = {}) =>
    combat({
      A: {
        stats: { will: 8, move: 8 },
        skills: bases({ [form]: 16, Brawling: 16, "Melee Weapon": 16 }),
        ...A,
      },
      B,
    });
  const move = (name) => ({ move: name, targets: ["B"] });
  const land = (game, item, damage = "1 1") => game.attack(item, `9 2 ${damage}`);

  test("Recovery makes getting up free", () => {
    const game = dojo("Judo", {}, { statuses: ["prone"] });
    game.do("getUp", "5");
    game.do("useObject");
  });

  test("Disarming Combination follows two kinds of hit, once a Turn", () => {
    const game = dojo("Aikido", { gear: [PISTOL] });
    land(game, "Brawling");
    expect(game.refusal("specialMove", move("Disarming Combination"))).toMatch("needs this first");
    land(game, "Martial Arts");
    expect(game.actions("A", "B")).toContain("specialMove");
    game.do("specialMove", "5", move("Disarming Combination"));
    expect([
      game.report("A").weapons[0].name,
      game.refusal("specialMove", move("Disarming Combination")),
    ]).toEqual([PISTOL, "Disarming Combination works once a Turn."]);
  });

  test("Iron Grip hinders escape and forbids shots", () => {
    const game = dojo("Aikido", { gear: [PISTOL] });
    game.do("grab", "9 2", { targets: ["B"] });
    game.until("A");
    game.do("specialMove", "5", move("Iron Grip"));
    game.next();
    expect(game.refusal("attack", { actor: "B", item: PISTOL })).toMatch("held too tightly");
    expect(game.do("escape", "5 5", { actor: "B" }).totals[0]).toBe(7);
  });

  test("Armor Breaking Combination takes 2 from all worn armor", () => {
    const game = dojo("Karate", { gear: ["Bodyweight Suit"] }, { gear: ["Light Melee Weapon"] });
    land(game, "Light Melee Weapon", "1");
    land(game, "Martial Arts");
    game.do("specialMove", "5", move("Armor Breaking Combination"));
    expect(game.report("B").sp).toEqual({ head: 9, body: 9 });
  });

  test("Counter Throw answers a dodged attack", () => {
    const game = dojo("Judo");
    expect(game.refusal("specialMove", move("Counter Throw"))).toMatch("needs this first");
    game.next();
    game.do("attack", "2 9", { actor: "B", targets: ["A"] });
    game.next();
    game.do("specialMove", "5", move("Counter Throw"));
    expect(game.report("B")).toMatchObject({ hp: 34, conditions: ["prone"] });
  });

  test("Grab Escape breaks the grabber's arm", () => {
    const game = dojo("Judo");
    game.next();
    game.do("grab", "10 9 2", { actor: "B", targets: ["A"] });
    game.next();
    for (const item of ["Brawling", "Brawling"]) land(game, item);
    game.do("specialMove", "5", move("Grab Escape"));
    expect([game.report("A").conditions, game.report("B").injuries, game.report("B").hp]).toEqual([
      [],
      ["Broken Arm"],
      31,
    ]);
  });

  test("Pressure Point Strike needs WILL 8 and its form", () => {
    const strike = move("Pressure Point Strike");
    expect(dojo("Taekwondo", {}, { stats: {} }).refusal("specialMove", strike)).toBe(
      "Pressure Point Strike needs WILL 8.",
    );
    expect(dojo("Karate").refusal("specialMove", strike)).toMatch("does not know the form");
    const game = dojo("Taekwondo");
    game.do("specialMove", "9 2 1 1", strike);
    expect(game.report("B")).toMatchObject({ hp: 33, injuries: ["Spinal Injury"] });
  });

  test("Flying Kick needs a run-up, reaches 4 m and ends the Turn's movement", () => {
    const game = dojo("Taekwondo");
    expect(game.refusal("specialMove", move("Flying Kick"))).toMatch("Moving 4 m");
    game.step({ actor: "A", walk: 4 });
    game.do("specialMove", "9 2 1 1", { ...move("Flying Kick"), range: 4 });
    expect([game.report("B").conditions, game.budget().movement.walk]).toEqual([["prone"], 4]);
  });
});

test("a player whose shot is blocked by cover can ask the GM, who alone may allow it", async () => {
  const game = refereed({
    ruleset: "red",
    fighters: { A: shooter(), Cover: { from: "Car Door", at: [6, 0] }, B: { at: [8, 0] } },
  });
  const { card } = await game.act({ actor: "A", action: "attack", ...shot }, { by: "A" });
  expect((await game.answer(card, "allow", { by: "A" })).refused).not.toBeNull();
  await game.answer(card, "askGm", { by: "A" });
  expect((await game.answer(card, "allow", { by: "A" })).refused).not.toBeNull();
  expect((await game.answer(card, "allow", { dice: [5, 2, 2, 2] })).text).toMatch("The GM allowed it");
  expect(game.fighter("B").system.hp.value).toBe(34);
});
