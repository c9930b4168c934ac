import { describe, expect, test } from "vitest";
import { RED } from "../../src/rules/red/index.ts";
import { documentsOf } from "../../tools/build/documents.ts";
import { readCatalogue } from "../../tools/build/sources.ts";
import { catalogueOf } from "../support/scenario.ts";
import { body, combat, range, red, verdict } from "./support.ts";

const PISTOL = "Heavy Pistol";
const AP = "Heavy Pistol Rounds (Armor-Piercing)";
const loose = (name) => ({ name, id: name });

describe("ammunition", () => {
  test("of another variety sends the old rounds back, and a short supply part fills", () => {
    const game = red({
      A: {
        gear: [
          { name: PISTOL, loaded: 3, spare: 0 },
          { name: AP, system: { quantity: 5 } },
        ],
      },
    });
    expect(game.refusal("reload", { item: PISTOL })).toMatch("no spare ammunition");
    game.do("reload", "", { item: PISTOL, ammo: "Armor-Piercing" });
    expect(game.report("A").weapons[0]).toMatchObject({ loaded: 5, ammo: "armor-piercing" });
    expect([AP, "Heavy Pistol Rounds (Basic)"].map((name) => game.item("A", name).system.quantity)).toEqual([
      0, 3,
    ]);
  });

  test("is not counted for a mook who lists none, and a full gun is refused", () => {
    const game = red({ A: { from: "Rust Rat" } });
    expect(game.refusal("reload", { item: PISTOL })).toBe("Heavy Pistol is already full.");
    game.do("attack", "2", { item: PISTOL });
    game.do("reload", "", { item: PISTOL });
    expect(game.report("A").weapons[0].loaded).toBe(8);
  });

  test("comes straight from the quiver for a bow", () => {
    const game = range({ name: "Bow", spare: 1 }, {});
    game.hit("1 1 1 1");
    expect(game.refusal("attack", { item: "Bow" })).toMatch("no spare ammunition");
  });

  test("fires again once a jam is cleared", () => {
    const game = red({ A: { gear: [{ name: PISTOL, system: { jammed: true } }] } });
    game.do("unjam", "", { item: PISTOL });
    game.do("attack", "2", { item: PISTOL });
  });
});

describe("attachments", () => {
  test("need the right gun, free slots and only one magazine", () => {
    const game = red({
      A: {
        gear: [
          PISTOL,
          "Drum Magazine",
          ...["Bayonet", "Extended Magazine", "Smartgun Link", "Sniping Scope"].map(loose),
        ],
      },
    });
    game.do("fit", "", { item: "Smartgun Link" });
    expect(
      ["Bayonet", "Extended Magazine", "Sniping Scope"].map((item) => game.refusal("fit", { item })),
    ).toEqual([
      "Bayonet fits only Shoulder Arms weapons.",
      "Heavy Pistol cannot take another magazine.",
      "Heavy Pistol has too few free slots for Sniping Scope.",
    ]);
    game.do("unfit", "", { item: "Drum Magazine" });
    expect([
      game.report("A").weapons[0].loaded,
      game.item("A", "Heavy Pistol Rounds (Basic)").system.quantity,
    ]).toEqual([8, 520]);
  });

  test("add their weapon, and take it away again", () => {
    const game = red({ A: { gear: ["Assault Rifle", loose("Bayonet")] }, B: {} });
    game.do("fit", "", { item: "Bayonet" });
    game.attack("Fitted Bayonet", "9 2 4");
    game.do("unfit", "", { item: "Bayonet" });
    expect([game.report("B").hp, game.item("A", "Fitted Bayonet")]).toEqual([36, undefined]);
  });

  test("give no Smartgun bonus without the links", () => {
    expect(
      verdict(
        red({ A: { gear: [PISTOL, "Smartgun Link", "Neural Link"] } }).do("attack", "2", { item: PISTOL }),
      ),
    ).toBe("Miss 8 vs 13");
  });
});

describe("armor", () => {
  test("is repaired against a DV by its price, but at SP 0 only under the core rules", () => {
    const worn = (preset) => red({ A: { skills: { "Basic Tech": 6 }, gear: [body(0)] } }, { preset });
    const item = "Light Armorjack (Body)";
    expect(worn("handbook").refusal("repair", { item })).toMatch("destroyed, and cannot be repaired");
    const game = worn("core");
    expect(["5", "6"].map((dice) => game.do("repair", dice, { item }) && game.report("A").sp.body)).toEqual([
      0, 11,
    ]);
  });

  test("keeps its penalty at SP 0, until it is taken off", () => {
    const game = red({ A: { gear: [{ name: "Flak (Body)", sp: 0 }] } });
    expect(game.report("A").move).toBe(2);
    game.do("wear", "", { item: "Flak (Body)" });
    expect(game.report("A").move).toBe(6);
  });
});

describe("drugs and chrome", () => {
  test("Synthcoke lifts REF, then addicts on a failed check", () => {
    const game = red({ A: { gear: ["Synthcoke"] } });
    game.do("dose", "", { item: "Synthcoke" });
    expect(game.report("A").stats.ref).toBe(7);
    game.do("comeDown", "9", { item: "Synthcoke" });
    expect([game.report("A").stats.ref, game.refusal("dose", { item: "Synthcoke" })]).toEqual([
      4,
      "There is no Synthcoke left.",
    ]);
  });

  test("Black Lace takes Humanity, and gives it back to one who resists", () => {
    const game = red({ A: { gear: ["Black Lace"] } });
    game.do("dose", "6 6", { item: "Black Lace" });
    expect(game.report("A").stats.emp).toBe(4);
    game.do("rest", "10 5");
    expect(game.report("A").stats.emp).toBe(6);
  });

  test("Speedheal heals another once a day, and never the dying", () => {
    const game = red({
      A: { gear: [{ name: "Speedheal", system: { quantity: 3 } }] },
      B: { hp: 5 },
      C: { hp: 0 },
    });
    const give = (name) => ({ item: "Speedheal", targets: [name] });
    game.do("dose", "", give("B"));
    expect([game.report("B").hp, game.refusal("dose", give("B")), game.refusal("dose", give("C"))]).toEqual([
      17,
      expect.stringMatching("too soon"),
      expect.stringMatching("Mortally Wounded"),
    ]);
  });

  test("the unwilling must be hit, and Rapidetox ends a drug", () => {
    const game = red({ A: { gear: [{ name: "Stim", system: { quantity: 2 } }, "Rapidetox"] }, B: { hp: 5 } });
    const total = () => game.do("check", "5", { actor: "B", skill: "Dance" }).totals[0];
    const jab = (dice) => game.do("dose", dice, { item: "Stim", targets: ["B"], unwilling: true }) && total();
    expect([jab("2 9"), jab("9 2")]).toEqual([9, 11]);
    game.do("dose", "", { item: "Rapidetox", targets: ["B"] });
    expect(total()).toBe(9);
  });

  test("muscle lace stacks only to BODY 10", () => {
    expect(
      red({ A: { stats: { body: 7 }, gear: Array(2).fill("Grafted Muscle and Bone Lace") } }).report("A")
        .stats.body,
    ).toBe(10);
  });
});

describe("mending", () => {
  const clinic = (injuries, skills = { Paramedic: 6 }) => red({ A: { skills }, B: { injuries } });
  const onB = { targets: ["B"] };

  test("a Quick Fix suspends an injury until the next rest, and Treatment removes it", () => {
    const game = clinic(["Collapsed Lung"], { Paramedic: 6, Surgery: 6 });
    game.do("quickFix", "4", onB);
    expect(game.report("B")).toMatchObject({ move: 6, deathSavePenalty: 0, injuries: ["Collapsed Lung"] });
    game.do("rest", "", { actor: "B" });
    expect(game.report("B").move).toBe(4);
    game.do("treat", "4", onB);
    expect(game.report("B").injuries).toEqual([]);
  });

  test("a Quick Fix cures a minor injury for good", () => {
    const game = clinic(["Concussion"]);
    game.do("quickFix", "5", onB);
    expect(game.report("B").injuries).toEqual([]);
  });

  test("a lost eye is beyond a Quick Fix, needs a surgeon, and not oneself", () => {
    const game = clinic(["Lost Eye"]);
    expect([
      game.refusal("quickFix", onB),
      game.refusal("treat", onB),
      game.refusal("treat", { actor: "B" }),
    ]).toEqual([
      "Lost Eye is beyond a Quick Fix.",
      "Lost Eye needs someone trained in Surgery.",
      "Nobody can treat their own injury.",
    ]);
    expect(verdict(game.do("treat", "5", { ...onB, cybernetic: true }))).toBe("Failure 11 vs 17");
  });

  test("rest needs stabilizing, which new damage undoes", () => {
    const game = red({ A: { hp: 30 } });
    expect(game.refusal("rest")).toMatch("must be stabilized");
    expect(verdict(game.do("stabilize", "5"))).toBe("Success 11 vs 10");
    game.do("damage", "", { amount: 1 });
    expect(game.refusal("rest")).toMatch("must be stabilized");
  });

  test("rest is helped by antibodies and an antibiotic, and mends implanted armor", () => {
    const game = red({
      A: {
        hp: 2,
        system: { stable: true },
        gear: ["Enhanced Antibodies", "Antibiotic", { name: "Skin Weave", sp: 4 }],
      },
    });
    game.do("dose", "", { item: "Antibiotic" });
    game.do("rest", "", { days: 2 });
    expect(game.report("A")).toMatchObject({ hp: 30, sp: { head: 6, body: 6 } });
  });

  test("the GM's damage meets armor unless it is direct, and healing stops at the maximum", () => {
    const game = red({ A: { gear: [body(11)] } });
    const after = (action, more) => game.do(action, "", more) && game.report("A").hp;
    expect([
      after("damage", { amount: 12 }),
      after("damage", { amount: 7, halfArmor: true }),
      after("damage", { amount: 7, location: "direct" }),
      after("heal", { amount: 99 }),
    ]).toEqual([39, 37, 30, 40]);
    expect([game.refusal("heal", { amount: 1 }), game.refusal("damage")]).toEqual([
      "A is unhurt.",
      "Give an amount.",
    ]);
  });

  test("with every injury on a table already had, two sixes still deal 5", () => {
    const injuries = catalogueOf(RED)
      .items.filter(({ type, system }) => type === "injury" && system.location === "body")
      .map(({ name }) => name);
    expect(range("Medium Pistol", { injuries, gear: [body(13)] }).hit("6 6")).toMatchObject({
      hp: 35,
      injuries,
    });
  });
});

describe("hazards", () => {
  const suffering = (hazard, dice = "", more = {}) => {
    const game = combat({ A: {}, B: { gear: [body(11)] } });
    game.do("hazard", dice, { actor: "B", hazard, ...more });
    return game;
  };

  test("only the strongest fire burns, until an Action puts it out", () => {
    const game = suffering("Mild Fire");
    game.do("hazard", "", { actor: "B", hazard: "Deadly Fire" });
    game.until("A");
    game.next();
    game.do("endHazard", "", { actor: "B", item: "Mild Fire" });
    game.next();
    expect(game.report("B")).toMatchObject({ hp: 34, conditions: [] });
  });

  test("a shock meets armor, and comes again at the end of a Turn", () => {
    const game = suffering("Electrocution", "2 2 2 2 2 2");
    game.next();
    game.next("2 2 2 2 2 2");
    expect(game.report("B")).toMatchObject({ hp: 37, sp: { body: 9 } });
  });

  test("drowning costs BODY each Turn, and a vacuum kills at INT 0", () => {
    const drowning = suffering("Drowning");
    drowning.next();
    expect(drowning.report("B").hp).toBe(34);
    const game = suffering("Vacuum");
    game.next("4");
    expect(game.report("B").stats).toMatchObject({ int: 2, ref: 2, dex: 2 });
    game.next();
    game.next("2");
    expect(game.report("B").woundState).toBe("dead");
  });

  test("a long fall takes 40 m a Turn, unless an edge is caught", () => {
    expect(suffering("Fall", "10 5", { metres: 50, ledge: true }).item("B", "Fall")).toBeUndefined();
    const game = suffering("Fall", "", { metres: 50 });
    game.next();
    expect(game.next().text).toBe("10 m still to fall.");
    game.next();
    game.next("2 2 2 2 2 2 2 2 2 2 10 5");
    expect(game.report("B").hp).toBe(31);
  });

  test("exposure hurts each day instead of healing", () => {
    const game = red({ A: { hp: 30 } });
    game.do("hazard", "", { hazard: "Exposure" });
    game.do("rest", "2 3", { days: 2 });
    expect(game.report("A").hp).toBe(25);
  });
});

describe("the packs", () => {
  const { library, actors } = catalogueOf(RED);

  test.each([
    ["pistol", 13, 15, 20, 25, 30, 30],
    ["smg", 15, 13, 15, 20, 25, 25, 30],
    ["shotgun", 13, 15, 20, 25, 30, 35],
    ["assault-rifle", 17, 16, 15, 13, 15, 20, 25, 30],
    ["sniper-rifle", 30, 25, 25, 20, 15, 16, 17, 20],
    ["bow", 15, 13, 15, 17, 20, 22],
    ["grenade-launcher", 16, 15, 15, 17, 20, 22, 25],
    ["rocket-launcher", 17, 16, 15, 15, 20, 20, 25, 30],
  ])("have the %s range row cell for cell", (key, ...dvs) => {
    const metres = [6, 12, 25, 50, 100, 200, 400, 800];
    expect(library.find("rangeTable", key).system.bands).toEqual(
      dvs.map((dv, i) => ({ metres: metres[i], dv })),
    );
  });

  test.each(["head", "body"])("have one %s injury for each roll of 2d6", (location) => {
    const rows = library.all("injury").filter(({ system }) => system.location === location);
    expect(rows.map(({ system }) => system.roll)).toEqual([2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12]);
  });

  test("have people who start unhurt", () => {
    const people = actors.filter(({ type }) => type === "character" || type === "mook");
    expect(people.length).toBeGreaterThanOrEqual(27);
    expect(people.filter((each) => each.system.hp.value !== RED.vitals(each, {}).maxHp)).toEqual([]);
  });

  test("store each mook in under 8 KB", () => {
    const sizes = readCatalogue(RED)
      .packs.flatMap((pack) => documentsOf(RED, pack))
      .filter(({ type }) => type === "mook")
      .map((mook) => JSON.stringify(mook).length);
    expect(sizes.length).toBeGreaterThanOrEqual(21);
    expect(Math.max(...sizes)).toBeLessThan(8000);
  });
});

test.each([
  [{ stats: { str: 5 } }, "fighters.A.stats"],
  [{ skills: { Handgnu: 5 } }, 'no skill is named "Handgnu"'],
  [{ hp: 41 }, "41 is over the maximum of 40"],
  [{ gear: [{ name: PISTOL, ammo: "Teargas" }] }, "fighters.A.gear[0].ammo"],
  [{ gear: [{ name: PISTOL, loaded: 9 }] }, "holds only 8"],
  [{ gear: [{ name: PISTOL, sp: 9 }] }, "Heavy Pistol has no such thing"],
  [{ gear: [{ name: PISTOL, colour: "red" }] }, "this key is not known"],
  [{ injuries: ["Shotgun"] }, "not a Critical Injury"],
  [{ awareness: { spotWeakness: 6, threatDetection: 6 } }, "over the highest rank"],
])("a scenario's fighter %j is bad input", (A, message) => expect(() => red({ A })).toThrow(message));
