import { describe, expect, test } from "vitest";
import { imported, one } from "./support.ts";

const VITALS = "HP 30, SP 7, REF 7, DEX 6";
const plain = (lines) => one(`Dray\n${VITALS}\n${lines}`);
const noted = (lines) => one(`## Dray\n\n**Stats:** ${VITALS}\n\n${lines}\n`);
const tabled = (cell) => noted(`| Weapon | To Hit | Damage |\n|--|--|--|\n| Heavy Pistol | ${cell} | 3d6 |`);
const sheet = (cell) => one(`Name,HP,REF,Weapon,Attack,Damage\nDray,30,7,Heavy Pistol,${cell},3d6`);

describe.each([
  ["plain text", plain],
  ["Markdown", noted],
])("in %s", (_, npc) => {
  test.each([
    "Heavy Pistol (REF 7 + Handgun 6 = 13): 3d6",
    "Heavy Pistol (REF 7 + Handgun 6) 3d6",
    "Heavy Pistol 3d6 (REF 7 + 6)",
    "Heavy Pistol (REF 7 + 6) 3d6",
    "Heavy Pistol — REF 7 + Handgun 6 + 1d10, 3d6",
    "Heavy Pistol 1d10 + 7 + 6, damage 3d6",
    "Heavy Pistol: 1d10 + REF (7) + Handgun (5) + 1, 3d6",
    "Heavy Pistol +13 (1d10 + 7 + 6) 3d6",
    "Heavy Pistol 3d6 @ +13",
  ])("%s attacks at 13", (weapon) => {
    expect(npc(`Weapons: ${weapon}`)).toMatchObject({
      weapons: [{ name: "Heavy Pistol", attack: 13, damage: "3d6" }, { name: "Brawling" }],
      stats: { ref: 7 },
      remarks: [],
    });
  });

  test.each([
    "Skills: Handgun: 7+6, Evasion 6 + 4",
    "Skills: Handgun (REF 7 + 6), Evasion: 1d10 + DEX 6 + 4",
    "Skills: REF 7 + Handgun 6, DEX 6 + Evasion 4",
    "Skills (levels): Handgun 6, Evasion 4",
    "Skill Levels:\n- Handgun 6\n- Evasion +4",
    "Skill levels: Handgun 6 (13), Evasion 4 (10)",
    "Skills (level and total): Handgun 6 (13), Evasion 4 (10)",
  ])("%j gives the totals", (skills) => {
    expect(npc(skills).skills).toEqual({ Handgun: 13, Evasion: 10 });
  });

  test.each([
    ["Weapons: Heavy Pistol 3d6 + 11", /3d6\+11 damage, and attacks at 7/],
    ["Weapons: Heavy Pistol 3d6 attack 2", /attacks at 2, as stated/],
    ["Weapons: Heavy Pistol 3d6\n\nHe is a fine shot and has +14 to hit with it.", /\+14 to hit/],
  ])("%j is remarked on", (lines, remark) => {
    expect(npc(lines).remarks.join()).toMatch(remark);
  });
});

describe.each([
  ["a table of weapons", tabled],
  ["a spreadsheet", sheet],
])("the attack in %s", (_, npc) => {
  test.each(["1d10+13", "7 + 6", "=7+6", "13 to hit", "Handgun 13", "REF 7 + Handgun 6"])(
    "may be %s",
    (cell) => {
      expect(npc(cell)).toMatchObject({ weapons: [{ attack: 13 }, {}], remarks: [] });
    },
  );

  test.each(["+12 / +4 aimed", "REF + 9", "12-14"])("is listed and not used if it is %s", (cell) => {
    const { weapons, remarks } = npc(cell);
    expect(weapons[0].attack).toBe(7);
    expect(remarks.join()).toContain(cell);
  });
});

test("a level for the skill that a weapon uses is remarked on, though no STAT is stated", () => {
  expect(one("Dray: HP 30, Handgun 4, Heavy Pistol").remarks.join()).toMatch(/may be levels: Handgun/);
});

test("a column may say that it holds a skill's level, and gives way to one with its total", () => {
  const { skills } = one("Name,HP,REF,Handgun (Lvl),Evasion Level,Evasion Total\nDray,30,7,6,4,11");
  expect(skills).toEqual({ Handgun: 13, Evasion: 11 });
});

test("a table of enemies may name its weapons under Attack, and count them under #", () => {
  const { fighters, unread } = imported(`# The yard

| Enemy | # | HP | SP | Attack | Damage |
|---|---|---|---|---|---|
| Scav | 4 | 20 | 4 | Pistol +8 | 2d6 |
| Boss | 1 | 40 | 11 | Shotgun +12, Axe +11 | 5d6 / 3d6 |
`);
  expect(unread).toEqual([]);
  expect(fighters).toMatchObject([
    { count: 4, weapons: [{ name: "Pistol", attack: 8, damage: "2d6" }, {}] },
    { weapons: [{ name: "Shotgun", attack: 12 }, { name: "Axe", attack: 11, damage: "3d6" }, {}] },
  ]);
});

test("a table of enemies needs only HP, SP and a weapon, and a total in its notes is listed", () => {
  const { fighters } = imported(`## The yard

| Type | SP | HP | Weapon | Notes |
|---|---|---|---|---|
| Raider (×3) | 11 | 30 | Heavy Pistol (3d6), +10 | Runs at half HP |
| Brute | 7 | 40 | Crowbar 2d6 | +12 to hit |
`);
  expect(fighters).toMatchObject([
    { name: "Raider", count: 3, hp: 30, sp: { body: 11 }, weapons: [{ attack: 10 }, {}], remarks: [] },
    { name: "Brute", hp: 40, remarks: expect.arrayContaining([expect.stringContaining("+12 to hit")]) },
  ]);
});

test.each([
  "- **Armor:** Head SP 4, Body SP 7",
  "| Weapon | Damage | Armor/SP |\n|--|--|--|\n| Shotgun | 5d6 | Head: Leathers SP 4 |\n| Knife | 1d6 | Body: Kevlar SP 7 |",
])("%j is armor", (lines) => {
  expect(one(`## Dray\n\n- **HP:** 30\n\n${lines}\n`).sp).toEqual({ head: 4, body: 7 });
});

test("a label with brackets keeps its list, though that ends in brackets too", () => {
  expect(noted("Weapons (carried): Heavy Pistol 3d6 (+13)").weapons[0]).toMatchObject({ attack: 13 });
  expect(one("## Dray\n\nHP 30\n\nArmor (SP 11)").sp).toEqual({ head: 11, body: 11 });
});

test.each([
  `Dray\n${VITALS}\nRanged attack: 12\nMelee attack: +9\nWeapons: Heavy Pistol, Knife`,
  "## Dray\n\n- HP 30\n- Ranged attack: 12\n- Melee attack: +9\n- Weapons: Heavy Pistol, Knife",
  "## Dray\n\n- HP 30\n- Attack: +12 (Heavy Pistol, 3d6)\n- Backup: +9 (Knife, 1d6)",
  "## Dray\n\n- HP 30\n- Weapons: Heavy Pistol (3d6) +12/+12; Knife (1d6) +9",
  "Name,HP,Ranged Weapon,Ranged Attack,Ranged Dmg,Melee Weapon,Melee Attack\nDray,30,Heavy Pistol,12,3d6,Knife,9",
  "Name,HP,Weapons,Ranged Attack,Melee Attack\nDray,30,Heavy Pistol; Knife,1d10+12,9",
  "## Dray\n\n- HP 30\n- Weapons: Heavy Pistol (3d6), Knife (1d6)\n- Attack Bonus: +12 ranged, +9 melee",
  "## Dray\n\nHP 30\n\n### Weapons\n\n**Heavy Pistol** 3d6\nAttack roll: 1d10+12\n\n**Knife** 1d6\nRoll: d10 + 9",
  "## Dray\n\nHP 30\n\n| Weapon | Damage |\n|-|-|\n| Heavy Pistol (+12) | 3d6 |\n| Knife +9 | 1d6 |",
  "## Dray\n\nHP 30\n\n| Weapon | Skill + Stat | Dmg |\n|-|-|-|\n| Heavy Pistol | 5 (12) | 3d6 |\n| Knife | 9 | 1d6 |",
  "## Dray\n\nHP 30, REF 7, DEX 6\n\n| Weapon | Skill | Level | Dmg |\n|-|-|-|-|\n| Heavy Pistol | Handgun | 5 | 3d6 |\n| Knife | Melee | 3 | 1d6 |",
  "Dray: HP 30, Heavy Pistol 3d6 (CN 12), Knife (COM# 9) 1d6",
  "Dray\nHP 30\nSkills: Handgun 5/12, Melee Weapon [9]\nWeapons: Heavy Pistol 3d6, Knife",
  "Name,HP,Handgun,Melee,Weapons\nDray,30,5 (12),3/9,Heavy Pistol; Knife",
  "Name,HP,Weapon,Hit\nDray,30,Heavy Pistol / Knife,12/9",
])("%j gives each weapon its own total", (source) => {
  expect(one(source)).toMatchObject({
    weapons: [{ name: "Heavy Pistol", attack: 12 }, { name: "Knife", attack: 9 }, {}],
    remarks: [],
  });
});

test.each([
  "Name,HP,Handgun,Weapon\nDray,30,11,Heavy Pistol (13)",
  "## Dray\n\nHP 30, Handgun 11\n\n| Weapon | Aim | Dmg |\n|-|-|-|\n| Heavy Pistol | +13 | 3d6 |",
])("%j lists the number that may be its attack", (source) => {
  expect(one(source).remarks.join()).toMatch(/13.*attacks at 11/);
});

test("a weapon with no total is remarked on when another has one", () => {
  expect(plain("Weapons: Heavy Pistol 3d6 +12, Knife").remarks).toEqual([
    expect.stringMatching(/"Knife" has no attack total.* attacks at 6/),
  ]);
});
