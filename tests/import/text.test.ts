import { describe, expect, test } from "vitest";
import { FAN_TABLE, GENERATED, PDF } from "./samples.ts";
import { imported, item, one, refusalOf } from "./support.ts";

const names = (source) => imported(source).fighters.map(({ name }) => name);

describe("a block pasted from a PDF", () => {
  test.each([
    ["as it comes", PDF],
    ["with no line breaks", PDF.replace("-\n", "").replaceAll("\n", " ")],
    ["in capitals", PDF.toUpperCase()],
    ["with Windows line ends", PDF.replaceAll("\n", "\r\n")],
  ])("%s", (_, source) => {
    expect(one(source)).toMatchObject({
      stats: { int: 5, ref: 8, dex: 7, tech: 3, cool: 6, will: 5, luck: 0, move: 6, body: 8, emp: 2 },
      hp: 45,
      sp: { head: 13, body: 13 },
      armorPenalty: 2,
      role: { name: "netrunner", rank: 2 },
      skills: { Autofire: 13, Concentration: 9, Evasion: 12, Handgun: 14, "Melee Weapon": 13 },
      weapons: [{ quality: "excellent", attack: 14, loaded: 40 }, { attack: 13 }, { name: "Brawling" }],
      remarks: [],
    });
  });

  test("a name wrapped over two lines stays whole", () => {
    const npc = one(PDF);
    expect(npc.skills).toMatchObject({ "Local Expert (The Stacks)": 8, "Knife Juggling": 9 });
    expect(npc.gear).toContain("Signal Jammer");
    expect(item(npc, "Heavy Pistol Rounds (Basic)").system.quantity).toBe(80);
  });

  test("a STAT row that lacks a number is listed, not shifted along", () => {
    const npc = one("INT REF DEX TECH COOL 3 7 6 2 4 4 5 6 3\nHP 30");
    expect(npc.stats.ref).toBe(6);
    expect(npc.remarks).toEqual([expect.stringContaining("5 labels but 9 numbers")]);
  });
});

test("a fan table fights with its combat number", () => {
  const npc = one(FAN_TABLE);
  expect(npc).toMatchObject({
    name: "Tunnel Scout",
    hp: 30,
    sp: { head: 7, body: 11 },
    stats: { body: 5, cool: 4, move: 7 },
    skills: { Evasion: 10, Stealth: 12 },
    system: { initiative: 7 },
    weapons: [
      { name: "SMG", quality: "poor", attack: 11 },
      { name: "Machete", quality: "excellent" },
      { attack: 11 },
    ],
    remarks: [],
  });
  expect(item(npc, "Grenade (Flashbang)").type).toBe("ammo");
  expect(one(FAN_TABLE.replace(/^\| | \|$/gm, "").replaceAll(" | ", "\t"))).toEqual(npc);
});

test("a generator's columns are read side by side, however they are spaced", () => {
  const npc = one(GENERATED);
  expect(npc).toMatchObject({
    hp: 28,
    maxHp: 35,
    sp: { head: 4, body: 5 },
    skills: { Brawling: 9, Handgun: 11, "Melee Weapon": 8 },
    weapons: [
      { name: "Doorbell (Heavy Pistol)", attack: 12, loaded: 14, quality: "excellent" },
      { name: "Brawling" },
    ],
    remarks: [],
  });
  expect(item(npc, "Kevlar (Body)").system).toMatchObject({ sp: { body: 7 }, ablation: { body: 2 } });
  expect(one(GENERATED.replace(/ {2,}/g, "\t"))).toEqual(npc);
  expect(one(GENERATED.replace("[7] REF", "\x1b[32m$&\x1b[0m"))).toEqual(npc);
  expect(one(GENERATED.replace(/ {2,}/g, " "))).toEqual(npc);
});

test("a Markdown block labels each cell by its column", () => {
  const source = `## Gate Guard (x2)
| INT | REF | LUCK | BODY |
|---|---|---|---|
| 4 | 7 | - | 8 |

**HP:** 40

| Weapon | Attack | Damage | ROF |
|:--|--|--|--|
| Stun Baton | 10 | 2d6 | 1 |`;
  const npc = one(source);
  expect(npc).toMatchObject({
    name: "Gate Guard",
    count: 2,
    hp: 40,
    stats: { ref: 7, body: 8 },
    remarks: [],
  });
  expect(item(npc, "Stun Baton").system).toMatchObject({ melee: true, attack: 10, rof: 1 });
});

describe("several blocks", () => {
  test("one-liners, whatever sets the name off", () => {
    const { fighters } = imported(`Runner x4: HP 25, SP 4, SMG
3 Dogs - 15 HP, DEX 8, Bite +10 2d6
Marksman: Sniper Rifle 5d6 +14, HP 30
Body Guard (HP 35, BODY 8)
Ganger 2; hp 20; ref 5`);
    expect(fighters.map(({ name, count, hp }) => [name, count, hp])).toEqual([
      ["Runner", 4, 25],
      ["Dogs", 3, 15],
      ["Marksman", 1, 30],
      ["Body Guard", 1, 35],
      ["Ganger 2", 1, 20],
    ]);
  });

  test("before a colon, a name may hold anything", () => {
    const odd = ["<img src=x onerror=alert(1)>", "Smith, Jr.", "[Boss] Vic"];
    expect(names(odd.map((name) => `${name}: HP 20`).join("\n"))).toEqual(odd);
  });

  test("a name may be made of labels", () => {
    expect(names("Will\nHP 22\nHead of Security\nHP 44\nTech: HP 30")).toEqual([
      "Will",
      "Head of Security",
      "Tech",
    ]);
  });

  test("the next block's first figure does not fall to the one before", () => {
    const [goon, boss] = imported("Goon\nHP 20\nGear: Rope\nBoss\nREF 8\nHP 50").fighters;
    expect([goon.stats.ref, goon.gear, boss.name, boss.stats.ref]).toEqual([6, ["Rope"], "Boss", 8]);
  });

  test("a label with a colon is no name", () => {
    const npc = one("Goon\nFaction: Rats\nHP 20, Mood: sour, REF 7\nSidearm: Heavy Pistol 3d6\nBODY 5");
    expect(npc).toMatchObject({
      name: "Goon",
      hp: 20,
      stats: { ref: 7, body: 5 },
      weapons: [{ name: "Heavy Pistol" }, {}],
    });
  });

  test("nameless blocks part where a figure is stated afresh", () => {
    expect(names(`${PDF}\n${PDF}`)).toHaveLength(2);
    expect(names("HP 30, REF 6\nHP 30, REF 7")).toHaveLength(2);
    expect(names(`${FAN_TABLE}\n${FAN_TABLE.replace("Scout", "Boss")}`)).toEqual([
      "Tunnel Scout",
      "Tunnel Boss",
    ]);
  });

  test.each(["Goon: HP 20, REF 6", "Goon: HP 20, Evasion 8"])(
    "a nameless block keeps its STATs after %s",
    (goon) => {
      const [first, second] = imported(`${goon}\n${PDF}`).fighters;
      expect([first.stats.int, second.stats.int, second.hp]).toEqual([6, 5, 45]);
    },
  );

  test("a title above the blocks is listed, and names no one", () => {
    const { fighters, unread } = imported("Friday's game\n\nGoon\nHP 20");
    expect([fighters[0].name, unread]).toEqual(["Goon", [`line 1: "Friday's game" was not understood.`]]);
  });
});

test.each([
  ["SP 7/11", 7, 11],
  ["SP 7", 7, 7],
  ["11 SP", 11, 11],
  ["SP H7/B11", 7, 11],
  ["SP 7 head, 11 body", 7, 11],
  ["Head 7, Body 11", 7, 11],
  ["Body 11, Head 7", 7, 11],
  ["Body SP 11", 0, 11],
  ["SP (Body/Head): 11/7", 7, 11],
  ["Armor: Kevlar", 7, 7],
  ["Armor: Kevlar (Body)", 0, 7],
  ["Kevlar vest", 0, 7],
  ["Armor: Plating (SP 9)", 9, 9],
  ["Head: Leathers, Body: Flak 14", 4, 14],
  ["Cyberware: Subdermal Armor", 11, 11],
  ["SP 7, Cyberware: Subdermal Armor", 7, 7],
])("armor written as %s", (armor, head, body) => {
  expect(one(`Guard: HP 30, ${armor}`)).toMatchObject({
    sp: { head, body },
    stats: { body: 6 },
    remarks: [],
  });
});

test.each([
  "Heavy Pistol 4d6 +12 ROF 1",
  "Heavy Pistol (4d6, ROF 1, +12)",
  "Heavy Pistol, 4D6, ROF: 1, attack 12",
  "Heavy Pistol (ROF1) 12 4d6",
  "Heavy Pistol ROF 1 4d6 dmg, +12 to hit",
])("stated numbers win in %s, and the pack gives the rest", (weapon) => {
  const npc = one(`Guard: HP 30, ${weapon}`);
  expect(item(npc, "Heavy Pistol").system).toMatchObject({
    damage: "4d6",
    rof: 1,
    attack: 12,
    loaded: 8,
    table: "pistol",
  });
  expect(npc.remarks).toEqual([]);
});

test("BODY beside an SP is still the STAT", () => {
  expect(one("A: HP 30, BODY 8 SP 7/11")).toMatchObject({ stats: { body: 8 }, sp: { head: 7, body: 11 } });
  expect(one("A: HP 30, SP 7/11 BODY 8")).toMatchObject({ stats: { body: 8 }, sp: { head: 7, body: 11 } });
});

test("a printed STAT already counts its chrome", () => {
  expect(one("A: HP 30, BODY 8, Grafted Muscle and Bone Lace").stats.body).toBe(8);
  expect(one("A: HP 30, Grafted Muscle and Bone Lace").stats.body).toBe(8);
});

test.each([
  ["He will move 3 m at HP 10", "was not understood"],
  ["REF 5-7", "was not understood"],
  ["REF 6.5", "was not understood"],
  ["REF 700", "must be from 0 to 99"],
  ["HP 35", "disagrees with an earlier number"],
  ["Cannon 500d6", "was not understood"],
])("%s is listed and kept, and changes nothing", (words, remark) => {
  const npc = one(`Guard: HP 30, ${words}`);
  expect(npc).toMatchObject({ hp: 30, stats: { ref: 6, move: 6 }, weapons: [{ name: "Brawling" }] });
  expect(npc.remarks.join()).toContain(remark);
  expect(npc.system.notes.replaceAll("</p><p>", " ")).toBe(`<p>${words}</p>`);
});

test.each([
  ["Zapper 3d6", "no known weapon"],
  ["Mayhem 11", "read as a skill"],
  ["REF 7, Handgun 4", "may be levels: Handgun"],
  ["BODY 6, Death Save 8", "its BODY makes that 6"],
  ["Armor: Dragonskin", "no known armor"],
])("a guess about %s is owned up to", (words, remark) => {
  expect(one(`Guard: HP 30, ${words}`).remarks).toEqual([expect.stringContaining(remark)]);
});

test("notes stay text", () => {
  expect(one("A: HP 30\nNotes: <img src=x> & REF 9").system.notes).toBe(
    "<p>&lt;img src=x&gt; &amp; REF 9</p>",
  );
});

test("prose with no numbers is refused", () => {
  expect(refusalOf(() => imported("Dear diary, nothing happened."))).toContain("No stat block was found");
});
