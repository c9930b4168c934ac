import { describe, expect, test } from "vitest";
import { imported, item, one } from "./support.ts";

const STATS = "REF 7, DEX 6, BODY 6, HP 40";
const npc = (lines) => one(`## Otto\n${STATS}\n\n${lines}`);
const table = (header, ...rows) =>
  [header, header.replace(/[^|]+/g, "-"), ...rows].map((row) => `| ${row} |`).join("\n");
const names = (source) => imported(source).fighters.map(({ name }) => name);

describe("a table of skills", () => {
  test("may be headed by the name of its group", () => {
    const rows = table(
      "Shooting Skills | Level | Attribute | Total | Mod",
      "Handgun | 5 | 7 (REF) | 12 | ",
      "Heavy Weapons (x2) | 2 | 7 (REF) | 9 | ",
    );
    expect(npc(`### Skills\n${rows}`)).toMatchObject({
      skills: { Handgun: 12, "Heavy Weapons": 9 },
      remarks: [],
    });
  });

  test("may list forms of Martial Arts", () => {
    expect(npc(table("Form | Rank", "Judo | 4")).skills).toMatchObject({ "Martial Arts (Judo)": 10 });
  });

  test("passes over the rows that head a group or add up the cost", () => {
    const rows = table(
      "Skill | Lvl | Pts",
      "**Body** | | ",
      "Stealth | 4 | 4",
      "**Fighting** | | ",
      "Evasion | 5 | 5",
      "Total | 9 | 9",
    );
    const { skills, remarks } = npc(`### Skills\n${rows}`);
    expect([skills, remarks]).toEqual([{ Stealth: 10, Evasion: 11 }, []]);
  });
});

describe("the free text beside a weapon", () => {
  const armed = (row) => npc(`Skills: Handgun 11, Melee Weapon 13\n\n${table("Weapon | DMG | Notes", row)}`);

  test.each([
    ["Tooth | 2d6 | Medium Melee, kept in a boot", { attack: 13, loaded: null }],
    ["Shotgun | 5d6 | Shoulder Arms **14**", { attack: 14 }],
    ["Heavy Pistol | 3d6 | Athletics DV15 or fall over", { attack: 11 }],
    ["Heavy Pistol | 3d6 | AP ammo; 6 rounds", { loaded: 6, ammo: "armor-piercing" }],
    ["Heavy Pistol | 3d6 | Deafens for 2 rounds", { loaded: 8 }],
  ])("%s", (row, weapon) => {
    const { weapons, remarks } = armed(row);
    expect(weapons[0]).toMatchObject(weapon);
    expect(remarks).toEqual([]);
  });

  test("gives counted ammunition as gear, and lists what it cannot count", () => {
    expect(armed("Shotgun | 5d6 | Slug Ammo x12").goods).toMatchObject({ "Shotgun Slugs (Basic)": 12 });
    expect(armed("Heavy Pistol | 3d6 | half of the 30 bullets are duds").remarks).toEqual([
      expect.stringContaining("30 bullets"),
    ]);
  });

  test("may hold all of its numbers, as in a statblock", () => {
    const block = 'name: Otto\nhp: 40\nweapons:\n  - name: "SMG"\n    desc: "**2d6** · ROF 1 · Handgun 13"';
    expect(one(`\`\`\`statblock\n${block}\n\`\`\``)).toMatchObject({
      weapons: [{ name: "SMG", damage: "2d6", attack: 13 }, { name: "Brawling" }],
      remarks: [],
    });
  });
});

test("a magazine's cell may give what is loaded and what fits", () => {
  const gun = item(npc(table("Weapon | DMG | Mag", "Shotgun | 5d6 | 3 / 9")), "Shotgun");
  expect(gun.system).toMatchObject({ loaded: 3, magazine: { standard: 9 } });
});

describe("worn armor", () => {
  test.each([
    ["Armor: Light Armorjack SP 11 (ablated to 9)", 11, 9],
    ["Armor: Light Armorjack (SP 11, ablated to 9)", 11, 9],
    ["Head: Kevlar SP 7 (now 5)\nBody: Kevlar SP 7", 5, 7],
    [table("Location | Armor | SP", "Body | Light Armorjack | 11 (ablated to 9)"), 0, 9],
    [table("Location | Armor | SP | Notes", "Body | Light Armorjack | 11 | ablated to 9"), 0, 9],
    ["Armor SP 11 head and body", 11, 11],
    [
      "### Armor\n- Kevlar (Head) (7/7 SP): Padded hood giving 7 Stopping Power.\n- Kevlar (Body): 7/7 SP.",
      7,
      7,
    ],
  ])("%s", (lines, head, body) => {
    expect(npc(lines)).toMatchObject({ sp: { head, body }, remarks: [] });
  });

  test("keeps the SP that a repair gives back, in plain text too", () => {
    const { items } = one("Otto\nHP 40\nBody: Light Armorjack SP 11 (ablated to 9)");
    expect(items[0].system).toMatchObject({ sp: { body: 11 }, ablation: { body: 2 } });
  });

  test.each([
    `## Otto\nHP 40\n\n${table("Location | SP | Ablated", "Body | 11 | 2")}`,
    "## Otto\nHP 40, SP 11\n\n### Notes\nHis vest is ablated to 9.",
    "Name,HP,SP,Notes\nOtto,40,11,vest ablated to 9",
  ])("is listed where it is unclear: %s", (source) => {
    expect(one(source)).toMatchObject({ sp: { body: 11 }, remarks: [expect.stringMatching(/ablated/i)] });
  });
});

describe("bare hands", () => {
  test.each([
    ["Brawling", "Weapons: Brawling +12 (4d6), SMG"],
    ["Fists", "Weapons: Fists +12 (4d6), SMG"],
  ])("%s with damage of its own is the only Brawling attack", (name, line) => {
    const otto = npc(`Handgun 10\n${line}`);
    expect(otto.weapons).toMatchObject([{ name, damage: "4d6", attack: 12 }, { name: "SMG" }]);
    expect(item(otto, "SMG").system.carried).toBe("held");
  });

  test("Martial Arts is never a gun", () => {
    const blows = (damage) => npc(table("Weapon | DMG | Attack", `Martial Arts | ${damage} | 13`));
    expect(blows("2d6")).toMatchObject({
      weapons: [{ name: "Brawling" }, { name: "Martial Arts", attack: 13, loaded: null }],
      remarks: [],
    });
    expect(blows("4d6").weapons).toMatchObject([
      { name: "Martial Arts", damage: "4d6", attack: 13, loaded: null },
      { name: "Brawling" },
    ]);
  });
});

describe("cyberware", () => {
  test("has its numbers after its name, and its Humanity loss is no damage", () => {
    const otto = npc(
      "Melee Weapon 12\n\n### Cyberware\n- **Wolvers:** Melee Weapon | ROF: 2 | Damage: 3d6\n- Neural Link, 7 HL (2d6)",
    );
    expect(otto.weapons).toMatchObject([
      { name: "Wolvers", damage: "3d6", attack: 12 },
      { name: "Brawling" },
    ]);
  });

  test("is already counted in a stated EMP", () => {
    expect(npc("EMP 0\nCyberware: Neural Link, Kerenzikov")).toMatchObject({ humanity: 0, maxHumanity: 0 });
  });
});

test("a skill's total may be called its base", () => {
  expect(npc("**Evasion base 13** (ducks a lot).").skills.Evasion).toBe(13);
});

test("a distance does not dispute the MOVE that gives it", () => {
  expect(npc("MOVE 6\n\n**Move:** 12 m")).toMatchObject({ stats: { move: 6 }, remarks: [] });
});

test("a second role is neither a skill nor a STAT", () => {
  const otto = one("## Otto\n**Role:** Fixer 5 · Tech 3 · Nomad 1\n\nTECH 6, HP 30");
  expect(otto).toMatchObject({ role: { name: "fixer", rank: 5 }, stats: { tech: 6 } });
  expect([Object.keys(otto.skills), otto.remarks]).toEqual([
    ["Evasion"],
    [expect.stringContaining("one role")],
  ]);
});

describe("a heading", () => {
  test.each([
    ['Dock Gang Lieutenant — "Winch" (on the crane)', "Winch"],
    ['Hardened Mini-Boss — "Old Salt"', "Old Salt"],
    ["Wave 2 - Harbour Guard (Lieutenant) · pier", "Harbour Guard"],
    ['Otto — "Never again"', "Otto"],
  ])("%s names %s", (title, name) => {
    expect(names(`## ${title}\nHP 30`)).toEqual([name]);
  });

  test("may give the least count", () => {
    expect(one("## Docker (×3+)\nHP 20")).toMatchObject({ name: "Docker", count: 3 });
  });

  test("inside an NPC that only mentions its STATs is no NPC, but an armed one is", () => {
    const otto = `# Otto\n${STATS}\n## Edge\nREF 7 · Handgun 12\n## Training\n### Boxing\n**BODY 6**\n`;
    expect(names(`${otto}## Driver\nREF 5, SMG 2d6`)).toEqual(["Otto", "Driver"]);
  });

  test("tells two NPCs of one name apart", () => {
    expect(names("## Docker — Small (×2)\nHP 20\n## Docker — Large\nHP 30")).toEqual([
      "Docker (Small)",
      "Docker (Large)",
    ]);
  });

  test("that ends like a part does not hand its neighbours' weapons to another NPC", () => {
    const armed = (title, weapon) => `## ${title}\n${table("Weapon | DMG", `${weapon} | 2d6`)}\n`;
    const { fighters, unread } = imported(
      `# Mooks\n## Loader\nHP 30\n${armed("Cargo Hook", "Chain")}${armed("Welder", "SMG")}`,
    );
    expect(fighters).toMatchObject([{ name: "Loader", weapons: [{ name: "Brawling" }] }]);
    expect(unread).toEqual([expect.stringContaining("Cargo Hook"), expect.stringContaining("Welder")]);
  });
});

describe("an NPC that is written as another", () => {
  const WINCH = `## Winch\n${STATS}, SP 7\nSkills: Handgun 12, Evasion 10\nWeapons: SMG\n\n`;

  test.each(["Same stats as **Winch**.", "Use the Winch block.", "As Winch, but taller."])("%s", (line) => {
    const pulley = `## Pulley\n${line}\n\nEvasion 13\nWeapons: Heavy Pistol\n\n`;
    for (const source of [WINCH + pulley, pulley + WINCH])
      expect(imported(source).fighters.find(({ name }) => name === "Pulley")).toMatchObject({
        hp: 40,
        sp: { head: 7, body: 7 },
        stats: { ref: 7 },
        skills: { Handgun: 12, Evasion: 13 },
        weapons: [{ name: "Heavy Pistol", attack: 12 }, { name: "Brawling" }],
        remarks: [expect.stringContaining('taken from "Winch"')],
      });
  });

  test("may call it by one of its names, and is listed if nobody has that name", () => {
    const { fighters, unread } = imported(
      '## Ilse "Winch" Brandt\nHP 45\n## Pulley\nSame block as Ilse.\n## Cleat\nSame block as Crank.',
    );
    expect(fighters).toMatchObject([{ hp: 45 }, { name: "Pulley", hp: 45 }]);
    expect(unread).toEqual([expect.stringContaining("Cleat")]);
  });

  test("is not made of a wave, or of a name that the file lacks", () => {
    expect(names(`${WINCH}## Wave 2\nUse the Winch block.\n## Pulley\nSame stats as Crank.`)).toEqual([
      "Winch",
    ]);
  });
});
