import { expect, test } from "vitest";
import { CORE, coreActor, coreItem } from "./samples.ts";
import { imported, item, one, refusalOf } from "./support.ts";

const installed = (...list) => ({ installedItems: { list } });
const changes = (...all) => ({
  effects: [{ changes: all.map(([key, mode, value]) => ({ key, mode, value })) }],
});
const pistol = (system) =>
  coreItem("weapon", "Pistol", { weaponType: "heavyPistol", weaponSkill: "Handgun", ...system });
const HANDGUN = coreItem("skill", "Handgun", { level: 5, stat: "ref" });

test("a 0.88 mook keeps its stored numbers, and its armor comes from its items", () => {
  const npc = one(CORE);
  expect(npc).toMatchObject({
    hp: 30,
    maxHp: 38,
    woundState: "lightly",
    stats: { dex: 0, cool: 5 },
    sp: { head: 0, body: 11 },
    armorPenalty: 4,
    weapons: [
      { damage: "5d6-1", attack: 14, loaded: 9, quality: "poor", ammo: "incendiary" },
      { name: "Brawling" },
    ],
    gear: ["Tracers", "Apron", "Hard Hat", "Lullaby"],
    system: { totals: [{ name: "Shooting", total: 14 }], notes: "<p>Hums.</p>" },
    remarks: [expect.stringContaining('"Lullaby" is no known program')],
  });
  expect(item(npc, "Old Rifle (Poor)").system).toMatchObject({ table: "assault-rifle", autofire: 4 });
  expect(item(npc, "Tracers").system).toMatchObject({ quantity: 12, hazard: "mild-fire" });
  expect(item(npc, "Lullaby")).toMatchObject({ type: "program", system: { rez: { max: 7 } } });
});

test("a later weapon has its ammunition and upgrades installed in it", () => {
  const items = [
    pistol({
      quality: "excellent",
      magazine: { value: 12, max: 8 },
      ...installed("Rounds", "Extended Magazine"),
    }),
    coreItem("ammo", "Rounds", { variety: "heavyPistol", type: "armorPiercing" }),
    coreItem("itemUpgrade", "Extended Magazine", {
      modifiers: { magazine: { type: "override", value: 14 } },
    }),
    HANDGUN,
  ];
  const npc = one(coreActor({ items }));
  expect(npc.weapons[0]).toMatchObject({
    attack: 12,
    quality: "excellent",
    loaded: 12,
    ammo: "armor-piercing",
  });
  expect(item(npc, "Extended Magazine").system.host).toBe(item(npc, "Pistol").id);
});

test.each([
  [{ attackmod: 1, quality: "excellent" }, 12],
  [{ attackmod: 3 }, 15],
  [{ attackmod: -2 }, 10],
])("an attack modifier joins the total, unless quality gives it: %o", (system, attack) => {
  expect(one(coreActor({ items: [HANDGUN, pistol(system)] })).weapons[0].attack).toBe(attack);
});

test("a character keeps levels, Luck, Humanity, money, role and lifepath", () => {
  const character = one(
    coreActor({
      type: "character",
      stats: { luck: { value: 2, max: 5 }, emp: { value: 4, max: 6 } },
      system: {
        derivedStats: {
          hp: { value: 35, max: 35 },
          humanity: { value: 43 },
          deathSave: { penalty: 1, basePenalty: 7 },
        },
        wealth: { value: 740 },
        improvementPoints: { value: 60 },
        lifepath: { familyBackground: "<p>Barge people</p>", enemies: "" },
      },
      items: [
        HANDGUN,
        coreItem("skill", "Language (Polish)", { level: 4, stat: "int" }),
        coreItem("role", "Solo", { rank: 5, abilities: [{ name: "Precision Attack", rank: 3 }] }),
        coreItem("criticalInjury", "Cracked Skull", { location: "head" }),
      ],
    }),
  );
  expect(character).toMatchObject({
    type: "character",
    count: 0,
    luck: 2,
    stats: { emp: 4 },
    skills: { Handgun: 12, Evasion: 5, "Language (Polish)": 8, "Combat Awareness": 5 },
    injuries: ["Cracked Skull"],
    deathSavePenalty: 2,
    system: { maxHp: null, money: 740, humanityLoss: 17, awareness: { precisionAttack: 3 } },
  });
  expect(character.system).toMatchObject({ ip: 60, lifepath: { familyBackground: "Barge people" } });
});

test("cyberware works only when installed, and is a weapon only when it says so", () => {
  const items = [
    coreItem("cyberware", "Cyberarm", { damage: "1d6", ...installed("Hook") }),
    coreItem("cyberware", "Hook", { isWeapon: true, weaponType: "medMelee", damage: "2d6" }),
    coreItem("cyberware", "Pistons", {}, changes(["system.stats.body.value", 2, "2"])),
    coreItem("cyberware", "Spare Pistons", {}, changes(["system.stats.body.value", 2, "2"])),
  ];
  const npc = one(coreActor({ items, system: installed("Cyberarm", "Actor.a.Item.Pistons") }));
  expect([npc.stats.body, npc.weapons.map(({ name }) => name)]).toEqual([8, ["Hook", "Brawling"]]);
});

test("an effect with no counterpart is listed and kept", () => {
  const items = [coreItem("cyberware", "Third Eye", {}, changes(["bonuses.prophecy", 2, 1]))];
  const npc = one(coreActor({ items, effects: [{ name: "Wounded", changes: [] }] }));
  expect(npc.remarks).toEqual([expect.stringContaining('Effects of "Third Eye" are not applied')]);
  expect(npc.items[1].system.original).toContain("bonuses.prophecy");
});

test("of two skills with one name the first counts, and the other is kept", () => {
  const npc = one(coreActor({ items: [HANDGUN, coreItem("skill", "Handgun", { level: 9, stat: "ref" })] }));
  expect([npc.skills.Handgun, npc.gear]).toEqual([12, ["Handgun"]]);
  expect(npc.remarks).toEqual([expect.stringContaining("listed twice")]);
});

test("a scope's occasional bonus is not a standing one, and a name outranks a weapon type", () => {
  const modifiers = { attackmod: { type: "modifier", value: 1, isSituational: true, onByDefault: false } };
  const gun = { weaponType: "smg", isRanged: true, ...installed("Sniping Scope") };
  const items = [
    coreItem("weapon", "Heavy SMG", gun),
    coreItem("itemUpgrade", "Sniping Scope", { modifiers }),
  ];
  expect(item(one(coreActor({ items })), "Heavy SMG").system).toMatchObject({
    key: "heavy-smg",
    attack: null,
  });
});

test("a weapon that ignores armor in its own way is listed", () => {
  const blade = (name, more) =>
    coreItem("weapon", name, {
      weaponType: "medMelee",
      canIgnoreArmor: true,
      ignoreArmorPercent: 50,
      ...more,
    });
  const blades = [blade("Plain", { ignoreBelowSP: 11 }), blade("Keen", { ignoreArmorPercent: 100 })];
  const { remarks, items } = one(coreActor({ items: blades }));
  expect(items[0].system.special.ignoresSpUnder).toBe(11);
  expect(remarks).toEqual([expect.stringContaining('"Keen" has its own rule for ignoring armor')]);
});

test("cyberware is known by that system's names, and by its keys for effects", () => {
  const keys = ["resistTortureOrDrugs", "wardrobeAndStyle", "allActionsHands", "hasPainSuppression"];
  const homebrew = coreItem(
    "cyberware",
    "Nerve Job",
    {},
    changes(...keys.map((key) => [`bonuses.${key}`, 2, "1"])),
  );
  const stock = ["Low Light/IR/UV", "Skate Foot"].map((name) => coreItem("cyberware", name));
  const [nerves, ...known] = one(coreActor({ items: [homebrew, ...stock] })).items;
  expect(nerves.system.effects.map(({ kind, on }) => on || kind)).toEqual([
    "resistTortureDrugs",
    "wardrobeStyle",
    "hand",
    "ignorePain",
  ]);
  expect(known.map(({ system }) => system.effects.length > 0)).toEqual([true, true]);
});

test("imported HTML keeps its words and loses its markup", () => {
  const notes = '<h1 onclick="x()">A &amp; B</h1><img src=x onerror="x()"><p>1 < 2<br><<b>img src=x></p>';
  expect(one(coreActor({ system: { information: { notes } } })).system.notes).toBe(
    "<p>A &amp; B</p><p>1 &lt; 2</p><p>&lt;img src=x&gt;</p>",
  );
});

test("several actors come as a list, in a wrapper or one to a line, and the rest are named", () => {
  const actors = [CORE, { name: "Watchdog", type: "blackIce", system: {} }, CORE];
  for (const source of [actors, { actors }, actors.map((each) => JSON.stringify(each)).join("\r\n")]) {
    const { fighters, unread } = imported(source);
    expect([fighters.length, unread]).toEqual([
      2,
      [expect.stringContaining("Watchdog is not a character or mook")],
    ]);
  }
});

test.each([
  [JSON.stringify(CORE).slice(0, 90), "not valid JSON"],
  [{ name: "Old", type: "mook", data: { derivedStats: {} }, items: [] }, "before Cyberpunk RED - Core 0.88"],
  [{ name: "Elf", type: "character", system: { abilities: {} } }, "Elf is not a character or mook"],
  [`// my mook\n${JSON.stringify(CORE)}`, "not valid JSON"],
  [[], "holds no actors"],
  [`{"a":${"[".repeat(9000)}${"]".repeat(9000)}}`, "nested too deeply"],
])("JSON that is no actor is refused with the cause (%#)", (source, cause) => {
  expect(refusalOf(() => imported(source))).toContain(cause);
});
