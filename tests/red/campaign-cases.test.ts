import { describe, expect, test } from "vitest";
import { ledgerOf } from "../../src/rules/red/derive/ledger.ts";
import { chromeTree, slotsUsed } from "../../src/rules/red/derive/chrome-tree.ts";
import {
  creationProblems,
  skillPointsLeft,
  withOriginLanguage,
} from "../../src/rules/red/features/creation/points.ts";
import { BASIC_SKILLS } from "../../src/rules/red/model/skills.ts";
import { say } from "../support/scenario.ts";
import { body, red, verdict } from "./support.ts";

const solo = (A, others = {}) => red({ A, ...others });
const humanity = (game, name = "A") => {
  const report = game.report(name);
  return `${report.humanity}/${report.maxHumanity}, EMP ${report.stats.emp}, ${report.money} eb`;
};
const spare = (name) => ({ name, installed: false });

describe("creation", () => {
  test("10. skills come out of 86 points, and the language of origin is free", () => {
    const six = [
      "Evasion",
      "Perception",
      "Autofire",
      "Handgun",
      "Bribery",
      "Dance",
      "Tactics",
      "Trading",
      "Riding",
    ];
    const draft = (Paramedic) => {
      const skills = Object.fromEntries([
        ...BASIC_SKILLS.map((id) => [id, 2]),
        ...six.map((name) => [name, 6]),
      ]);
      const character = solo({ roles: { Solo: 4 }, skills: { ...skills, Paramedic } }).fighter("A");
      return { system: { ...character.system, ...withOriginLanguage(character, "Polish") } };
    };
    expect(skillPointsLeft(draft(0))).toBe(4);
    expect([3, 2].map((level) => creationProblems(draft(level)).map(say))).toEqual([
      ["The skills are 2 over their points."],
      [],
    ]);
  });

  test("11. starting money buys chrome at its fixed loss, and unspent fashion money is lost", () => {
    const game = solo({ roles: { Solo: 4 } });
    const goods = [
      "Sandevistan",
      "Neural Link",
      "Assault Rifle",
      "Techhair",
      "Businesswear Jacket",
      "Asia Pop Hat",
    ];
    expect(game.do("outfit", "", { goods }).text).toMatch("100 eb of fashion money");
    expect([humanity(game), game.refusal("outfit")]).toEqual([
      "46/56, EMP 4, 1050 eb",
      expect.stringMatching("already"),
    ]);
  });
});

describe("chrome", () => {
  test("12. loss is rolled, and Humanity is capped at its new maximum", () => {
    const game = solo({ money: 600 });
    expect(game.refusal("install", { item: "Targeting Scope" })).toMatch("Cybereye");
    game.do("install", "3 4 2", { goods: ["Cybereye", "Targeting Scope"] });
    const eye = chromeTree(game.fighter("A")).sites.find(({ holder }) => holder);
    expect([humanity(game), eye.slots - slotsUsed(eye)]).toEqual(["51/56, EMP 5, 0 eb", 2]);
    const other = solo({ money: 100, chrome: ["Cybereye"] });
    other.do("install", "2", { item: "Chyron" });
    expect(humanity(other)).toBe("56/56, EMP 5, 0 eb");
  });

  test("13. a paired option goes in both eyes, and comes out of both", () => {
    const item = "Low Light/Infrared/UV";
    expect(solo({ money: 1000, chrome: ["Cybereye"] }).refusal("install", { item })).toMatch("two eyes");
    const game = solo({ money: 1500, chrome: ["Cybereye", "Cybereye"], humanity: 44 });
    game.do("install", "5 2", { item });
    expect([humanity(game), game.refusal("install", { item: "MicroVideo" })]).toEqual([
      "37/52, EMP 3, 500 eb",
      expect.stringMatching("no free slot"),
    ]);
    game.do("uninstall", "", { item });
    expect(humanity(game)).toBe("37/56, EMP 3, 500 eb");
  });

  test("14. a frame needs a lace, and both raise HP", () => {
    const game = solo({ stats: { emp: 7 }, money: 2000 });
    const state = () => [
      game.report("A").stats.body,
      game.report("A").hp,
      game.report("A").maxHp,
      humanity(game),
    ];
    const item = "Implanted Linear Frame Sigma";
    expect(game.refusal("install", { item })).toMatch("Grafted Muscle");
    game.do("install", "3 3 4 4", { item: "Grafted Muscle and Bone Lace" });
    expect(state()).toEqual([8, 45, 45, "56/68, EMP 5, 1000 eb"]);
    game.do("install", "6 5 2 1", { item });
    expect(state()).toEqual([12, 55, 55, "42/64, EMP 4, 0 eb"]);
  });

  test.each([
    ["operate", "5", "50/50, EMP 5, 1000 eb", []],
    ["operate", "6 2 6", "42/48, EMP 4, 1000 eb", ["Cyberarm"]],
    ["install", "2 6", "42/48, EMP 4, 0 eb", ["Cyberarm"]],
  ])("15. a found Cyberarm: %s with %s", (action, dice, state, chrome) => {
    const B = { stats: { emp: 5 }, money: 1000, gear: [spare("Cyberarm")] };
    const game = solo({ roles: { Medtech: 4 }, medicine: { surgery: 3 } }, { B });
    game.do(action, dice, {
      item: "Cyberarm",
      ...(action === "install" ? { actor: "B" } : { targets: ["B"] }),
    });
    expect([humanity(game, "B"), game.report("B").chrome, game.report("B").goods]).toEqual([
      state,
      chrome,
      {},
    ]);
  });

  test.each([
    ["6", { Cyberarm: 1 }],
    ["5", {}],
  ])("a harvest on a %s leaves the Medtech %j, and says nothing of the corpse's Humanity", (dice, goods) => {
    const B = { chrome: ["Cyberarm"], statuses: ["dead"] };
    const game = solo({ roles: { Medtech: 4 }, medicine: { surgery: 3 } }, { B });
    const { text } = game.do("harvest", dice, { implant: "Cyberarm", targets: ["B"] });
    expect([game.report("A").goods, game.report("B").chrome]).toEqual([goods, []]);
    expect(text).not.toMatch("Humanity");
  });

  test("16. therapy brings Humanity back as far as the maximum", () => {
    const patient = { chrome: ["Cybereye", "Cybereye", "Anti-Dazzle"], humanity: 37, money: 1000 };
    const game = solo(patient);
    game.do("therapy", "6 5", { kind: "standard" });
    expect(humanity(game)).toBe("48/52, EMP 4, 500 eb");
    game.do("therapy", "4 4");
    expect(humanity(game)).toBe("52/52, EMP 5, 0 eb");
    expect(ledgerOf(game.fighter("A"), "humanity").map(({ amount }) => amount)).toEqual([11, 4]);
    const clinic = solo({ roles: { Medtech: 5 }, medicine: { cryosystem: 5 }, money: 500 }, { B: patient });
    expect(verdict(clinic.do("giveTherapy", "6", { kind: "extreme", targets: ["B"] }))).toMatch(/^Failure/);
    expect([clinic.report("B").humanity, clinic.report("A").money]).toEqual([37, 0]);
  });

  test.each([
    ["3 3 3 3", 0, false],
    ["4 3 3 3", -1, true],
  ])("17. %s leaves Humanity %i", (dice, left, gms) => {
    const game = solo({ chrome: ["Neural Link"], humanity: 12, money: 500 });
    const { text } = game.do("install", dice, { item: "Kerenzikov" });
    expect([humanity(game), text.includes("The GM plays")]).toEqual([`${left}/56, EMP 0, 0 eb`, gms]);
  });

  test("implants that came as gear work without a foundation, and cost nothing until Humanity next changes", () => {
    const game = solo({ gear: ["Kerenzikov", "Pain Editor"] });
    expect(humanity(game)).toBe("60/56, EMP 6, 0 eb");
    game.do("trauma", "1");
    expect(humanity(game)).toBe("56/56, EMP 5, 0 eb");
  });

  test("a claw that is bought does nothing until it is fitted, for free, and a flesh arm takes one", () => {
    const game = solo({ money: 1500 }, { B: {} });
    game.do("buy", "", { item: "Rippers", quantity: 3 });
    expect(game.refusal("attack", { item: "Rippers", targets: ["B"] })).toMatch("not installed");
    game.do("install", "2 2", { goods: ["Rippers", "Rippers"] });
    expect([humanity(game), game.refusal("install", { item: "Rippers" })]).toEqual([
      "56/56, EMP 5, 0 eb",
      expect.stringMatching("no free slot"),
    ]);
  });

  test("a chip costs Humanity only the first time, and copies of a bonus do not stack", () => {
    const game = solo({ chrome: ["Neural Link", "Chipware Socket"], gear: ["Agent", "Agent"], money: 1000 });
    game.do("install", "3 3", { item: "Skill Chip", skill: "Autofire" });
    game.do("uninstall", "", { item: "Skill Chip" });
    game.do("install", "", { item: "Skill Chip" });
    expect([humanity(game), game.report("A").skills.Autofire]).toEqual(["50/54, EMP 5, 0 eb", 9]);
    expect(game.do("check", "2", { skill: "Library Search" }).totals).toEqual([10]);
  });
});

describe("growth and bills", () => {
  test("18. each level is paid for by itself, and a new role waits for the newest to reach 4", () => {
    const game = solo({ roles: { Solo: 4 }, skills: { Handgun: 4, Autofire: 4 }, ip: 500 });
    for (const skill of ["Handgun", "Handgun", "Autofire"]) game.do("improve", "", { skill });
    expect([game.report("A").ip, game.refusal("improve", { role: "Solo" })]).toEqual([
      80,
      expect.stringMatching("300"),
    ]);
    const other = solo({ roles: { Solo: 4 }, ip: 1000 });
    other.do("improve", "", { role: "Tech" });
    expect([other.report("A").ip, other.refusal("improve", { role: "Fixer" })]).toEqual([
      940,
      expect.stringMatching("rank 4"),
    ]);
    for (const role of ["Tech", "Tech", "Tech", "Fixer"]) other.do("improve", "", { role });
    expect(other.report("A")).toMatchObject({ ip: 340, roles: { Solo: 4, Tech: 4, Fixer: 1 } });
  });

  test("19. hustles pay by the week, and a hospital bills only its highest DV", () => {
    const game = solo({ roles: { Solo: 4 }, money: 900 }, { B: { money: 1200 } });
    for (const face of "2513") game.do("hustle", face);
    game.do("payBills", "", { housing: "Cargo Container", food: "Kibble" });
    game.do("hospital", "", { actor: "B", dvs: ["13", "15", "17"], nights: 2 });
    expect([game.report("A").money, game.report("B").money]).toEqual([300, 0]);
  });

  test("downtime rests, treats, hustles and charges rent for a whole crew", () => {
    const game = solo(
      { roles: { Solo: 4 }, money: 900 },
      { B: { hp: 10, system: { stable: true } }, C: { humanity: 40, money: 1000, hp: 10 } },
    );
    game.do("outfit");
    const { text } = game.do("downtime", "2 5 1 3 1 2 3 4", {
      targets: ["A", "B", "C"],
      days: 30,
      plans: ["hustle", "rest", "therapy"],
    });
    expect([game.report("A").money, game.report("B").hp, game.report("C").hp, humanity(game, "C")]).toEqual([
      900 + 2550 + 500 - 1100,
      40,
      10,
      "50/60, EMP 5, 0 eb",
    ]);
    expect(text).toMatch("stabil");
  });
});

describe("exotic weapons", () => {
  const shooter = (gear, target, body = 11) =>
    solo(
      {
        stats: { body },
        skills: { "Heavy Weapons": 10, Handgun: 10, Autofire: 10, "Melee Weapon": 10 },
        gear: [gear],
      },
      { B: { gear: [target] } },
    );
  const B = { targets: ["B"] };

  test("a railgun needs BODY 11, and ignores SP under 11", () => {
    const item = "EMG-86 Railgun";
    expect(shooter(item, body(10), 10).refusal("attack", { item, ...B })).toMatch("BODY 11");
    expect(
      [10, 11].map((sp) => {
        const game = shooter(item, body(sp));
        game.attack(item, "9 3 3 3 3 3");
        return game.report("B").hp;
      }),
    ).toEqual([25, 36]);
  });

  test("a Helix fires only bursts of 20, a Stun Gun does not ablate, and a Shrieker deafens both ends", () => {
    const helix = shooter("Helix", body(11));
    expect(helix.refusal("attack", { item: "Helix", mode: "single", ...B })).toMatch("Helix");
    helix.attack("Helix", "9 1 1");
    expect(helix.item("A", "Helix").system.loaded).toBe(20);
    const stun = shooter("Stun Gun", body(11));
    stun.attack("Stun Gun", "9 6 6 6");
    expect(stun.report("B")).toMatchObject({ hp: 33, sp: { body: 11 }, injuries: [] });
    const shriek = shooter("Shrieker", body(11));
    shriek.attack("Shrieker", "9 2");
    expect(["A", "B"].map((name) => shriek.report(name).injuries)).toEqual([
      ["Damaged Ear"],
      ["Damaged Ear"],
    ]);
  });
});
