import { expect, test } from "vitest";
import { summaryOf } from "../../src/import/summary.ts";
import { text } from "../../src/rules/core/text.ts";
import { say } from "../../tools/cli/wording.ts";
import { imported, one } from "./support.ts";

const LAYOUTS = { "plain text": "Otto\nHP 40\n", Markdown: "## Otto\nHP 40\n" };
const inBoth = (cases) =>
  Object.keys(LAYOUTS).flatMap((layout) => cases.map(([lines, ...rest]) => [lines, layout, ...rest]));

test.each(
  inBoth([
    ["SP Head: 7\nSP Body: 11", 7, 11],
    ["SP Body 11 SP Head 7", 7, 11],
    ["Armor Body 11, Armor Head 7", 7, 11],
    ["Head - 7\nBody - 11", 7, 11],
    ["Head - Light Armorjack - SP11\nBody - Medium Armorjack - SP12", 11, 12],
    ["Armor\n- Head — Kevlar, SP 7\n- Body — Light Armorjack, SP 11", 7, 11],
    ["Armor\n- Light Armorjack (body), SP 11\n- Kevlar (head), SP 7", 7, 11],
    ["Armor: Light Armorjack (SP 11), Kevlar helmet (SP 7)", 7, 11],
    ["Armor: Kevlar helmet (SP 7), Light Armorjack (SP 11)", 7, 11],
    ["Armor: Light Armorjack (SP 11), no helmet", 0, 11],
    ["Armor: Light Armorjack (SP 11, no helmet)", 0, 11],
    ["Armor: 11 (head 7)", 7, 11],
    ["SP 11 (7 head)", 7, 11],
    ["SP 11, head 7", 7, 11],
    ["Armor: Body 11", 0, 11],
    ["Armor (B/H): 11/7", 7, 11],
    ["SP: B11/H7", 7, 11],
    ["| SP (B/H) | REF | DEX |\n|-|-|-|\n| 11/7 | 5 | 5 |", 7, 11],
    ["SP 11B 7H", 7, 11],
    ["| Armor (Body) | Armor (Head) | REF |\n|-|-|-|\n| 11 | 7 | 5 |", 7, 11],
    ["| SP (H) | SP (B) | REF |\n|-|-|-|\n| 7 | 11 | 5 |", 7, 11],
  ]),
)("%j in %s is armor, and no STAT", (lines, layout, head, body) => {
  expect(one(`${LAYOUTS[layout]}${lines}\nStats: BODY 4`)).toMatchObject({
    name: "Otto",
    sp: { head, body },
    stats: { body: 4 },
    remarks: [],
  });
});

test.each(["sp_head: 7\nsp_body: 11", "armor_body: 11\narmor_head: 7", "armor:\n  body: 11\n  head: 7"])(
  "front matter with %j keeps its SP and its BODY apart",
  (yaml) => {
    expect(one(`---\nhp: 30\n${yaml}\nbody: 4\n---\n# Otto`)).toMatchObject({
      sp: { head: 7, body: 11 },
      stats: { body: 4 },
      remarks: [],
    });
  },
);

test.each(
  inBoth([
    [
      "shotgun 5d6, 4 shells\nsledgehammer 4d6",
      [{ name: "shotgun" }, { name: "sledgehammer", damage: "4d6" }],
    ],
    ["Big Iron +12 (4d6)", [{ name: "Big Iron", damage: "4d6", attack: 12 }]],
    ["Thumper (+13 / 2d6)", [{ name: "Thumper", damage: "2d6", attack: 13 }]],
    ["Heavy Pistol (+12, 3d6, 2 shots/turn)", [{ attack: 12, loaded: 8 }]],
    ["Assault Rifle (AP ammo) 5d6 +13", [{ attack: 13, ammo: "armor-piercing" }]],
    ["Heavy Pistol 3d6 w/ incendiary rounds", [{ ammo: "incendiary" }]],
    ["Heavy Pistol 3d6 (basic or AP ammo)", [{ ammo: "basic" }]],
    [
      "Ranged: +12 (Heavy Pistol 3d6)\nWeapons: +10 (Knife 1d6)",
      [{ attack: 12 }, { name: "Knife", attack: 10 }],
    ],
    [
      "***Bite.*** *Melee Weapon Attack:* +13 to hit, reach 2 m, one target. *Hit:* 10 (3d6) damage.",
      [{ name: "Bite", damage: "3d6", attack: 13 }],
    ],
    ["Skills +12: Handgun, Shoulder Arms\nShotgun\nSMG", [{ attack: 12 }, { attack: 12 }]],
    ["Skills: Handgun, Evasion (all 10)\nPrimary: SMG 2d6", [{ name: "SMG", attack: 10 }]],
    ["Handgun 12\nHeavy Pistol (+1 to hit) 3d6", [{ attack: 12 }]],
    ["Handgun/Shoulder Arms 12\nShotgun\nSMG", [{ attack: 12 }, { attack: 12 }]],
  ]),
)("%j in %s gives its weapons", (lines, layout, weapons) => {
  expect(one(LAYOUTS[layout] + lines).weapons).toMatchObject([...weapons, { name: "Brawling" }]);
});

test("labels and numbers between slashes pair up", () => {
  expect(one("## Otto\nHP/SP: 45/11\nREF/DEX/BODY 7/5/8")).toMatchObject({
    hp: 45,
    sp: { head: 11, body: 11 },
    stats: { ref: 7, dex: 5, body: 8 },
  });
});

test.each(["Shield HP: 10", "Pistol: 12, Dodge: 9", "Shotgun +12 for 6d6", "REF/DEX/BODY 7/5"])(
  "%j is not read, and so is listed",
  (line) => {
    expect(one(`## Otto\nHP 40\n\nSMG 2d6 +10\n\n${line}`).remarks).toContainEqual(
      expect.stringContaining(line),
    );
  },
);

test("loot, tactics and sentences with numbers in them are not listed", () => {
  const notes = "He fell for 6d6 when he was young.\n\nLoot: Shotgun 5d6\n\n### Tactics\nFlees at 10 HP";
  expect(one(`## Otto\nHP 40\n\nSMG 2d6 +10\n\n${notes}`).remarks).toEqual([]);
});

test("a name with a count is the NPC's, under a title or before a description", () => {
  const source =
    "- Ambush\n  - Biker x3\n    - HP: 30\n\nKIDS - 4 of them\nhp 20\n\nBOSS - the big one\nhp 40\n\nDrones x2 (flying)\nHP 15";
  expect(imported(source).fighters).toMatchObject([
    { name: "Biker", count: 3, hp: 30, gear: [] },
    { name: "KIDS", count: 4, hp: 20 },
    { name: "BOSS", count: 1, hp: 40 },
    { name: "Drones (flying)", count: 2, hp: 15 },
  ]);
});

test("in a sheet, Skill beside a weapon is its attack, and a row with only a weapon is the NPC's above", () => {
  const sheet =
    "Name,HP,Weapon,Skill,Damage\nA,30,Heavy Pistol,13,3d6\n,,Knife,9,1d6\nB,25,SMG,Handgun 10,2d6";
  expect(imported(sheet).fighters).toMatchObject([
    { name: "A", remarks: [], weapons: [{ attack: 13 }, { name: "Knife", attack: 9 }, { name: "Brawling" }] },
    { name: "B", remarks: [], skills: { Handgun: 10 } },
  ]);
});

test("lines that start with # may stand between a sheet's title and its header", () => {
  expect(one("Guards,,\n,,\n# Exported today\nName,HP,REF\nA,30,7")).toMatchObject({ name: "A", hp: 30 });
});

test("a weapon under a row that was left out goes to nobody else", () => {
  const { fighters } = imported("Name,HP,Weapon\nA,30,SMG\nB,25,SMG,stray\n,,Knife");
  expect(fighters[0].weapons).toMatchObject([{ name: "SMG" }, { name: "Brawling" }]);
});

test("the report says once what is true of several actors", () => {
  const remarks = [text("import.remark.noHp", { used: 40 })];
  const actors = ["A", "B"].map((name) => ({
    kind: "Actor",
    document: { name, type: "mook", img: "", items: [] },
    remarks,
  }));
  expect(summaryOf(actors, { folders: [], remarks: [] }).changed.map(say)).toEqual([
    expect.stringMatching(/^No HP is stated.* This applies to: A.* B\.$/),
  ]);
});
