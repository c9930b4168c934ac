import { describe, expect, test } from "vitest";
import { red } from "../red/support.ts";
import { fixture } from "./fixture.ts";
import { GENERATED } from "./samples.ts";
import { coreActor, coreItem } from "./samples.ts";
import { imported, one } from "./support.ts";

const fault = (name) => fixture(`faults/${name}`);

/** The imported NPC as `A` in a fight, with everything that it was given. */
function inPlay({ type, system, items }, others = {}) {
  const game = red({ A: { type }, ...others });
  Object.assign(game.fighter("A"), { system, items });
  return game;
}

test.each([
  ["generator-implant-twice.txt", { weapons: [{ damage: "2d6", loaded: 30 }, { name: "Brawling" }] }],
  [
    "generator-stat-row.txt",
    { stats: { int: 3, ref: 8, dex: 7, tech: 2, cool: 5, will: 4, luck: 1, move: 6, body: 7, emp: 4 } },
  ],
  ["generator-name.txt", { name: "Ines Varga", system: { notes: expect.stringContaining("fairly often.") } }],
  ["model-number.txt", { weapons: [{ name: "Heavy Pistol K2", attack: 12 }, {}] }],
  ["melee-as-gun.txt", { items: [{ name: "Gutterfang", system: { melee: true, attack: 13 } }] }],
  [
    "weapon-table-total.md",
    { weapons: [{ name: "Heavy Pistol", attack: 13 }, { name: "Heavy Melee Weapon", attack: 11 }, {}] },
  ],
  ["long-stat-name.md", { stats: { tech: 8, cool: 3 }, system: { totals: [] } }],
  ["heading-name.md", { name: "Dockside Breaker", role: { name: "solo", rank: 3 } }],
  ["prose-as-stats.md", { name: "Foreman Dray", sp: { head: 11, body: 11 } }],
  ["armor-table.md", { sp: { head: 9, body: 10 }, system: { totals: [] } }],
  ["vitals-table.md", { hp: 65 }],
  ["skill-table.md", { skills: { Handgun: 12, Evasion: 10, Brawling: 9 } }],
  ["markdown-as-csv.md", { name: "Solder", hp: 35, stats: { tech: 8 } }],
  ["core-quick-fixed.json", { stats: { move: 7 } }],
  ["core-drug-effect.json", { stats: { ref: 8 } }],
  ["core-damage-override.json", { weapons: [{ damage: "12" }, {}] }],
])("%s", (name, right) => {
  expect(one(fault(name))).toMatchObject(right);
});

test("a note after a weapon's damage is that weapon's", () => {
  const { items } = one(fault("damage-cell-tail.md"));
  expect(items.map(({ name, system }) => [name, system.autofire])).toEqual([
    ["Rattler", 3],
    ["Pocket Thunder", 0],
  ]);
});

test("a role belongs to the heading above it", () => {
  expect(imported(fault("next-block-leak.md")).fighters).toMatchObject([
    { name: "Tram Rat", role: null },
    { name: "Marshal Okoro", role: { name: "solo", rank: 5 } },
  ]);
});

describe("in play", () => {
  test("a generator's totals already hold the armor penalty", () => {
    expect(
      inPlay(one(fault("generator-penalty-twice.txt"))).do("check", "5", { skill: "Evasion" }).totals,
    ).toEqual([14]);
  });

  test.each(["(Kerenzikov)", "with Kerenzikov", "w/ Kerenzikov", "[Interface Plugs, Kerenzikov]"])(
    "Neural Link %s adds to initiative",
    (options) => {
      const npc = one(fault("nested-chrome.txt").replace("(Kerenzikov)", options));
      expect(inPlay(npc).step({ tracker: "initiative", dice: [5] }).totals).toEqual([14]);
    },
  );

  test("fists with damage of their own are offered in place of the usual punch, and fill no hand", () => {
    const npc = one("Otto: HP 40, Handgun 10, Brawling +12 (3d6), SMG");
    const game = inPlay(npc, { B: { hp: 30 } });
    const attacks = game.offers("A", "B").filter(({ group }) => group === "attack");
    expect(attacks.filter(({ item }) => !item)).toEqual([]);
    expect(attacks.filter(({ item }) => item === npc.items[0].id)).toHaveLength(1);
    game.do("attack", "8 2 2 3 4", { item: npc.items[0].id, targets: ["B"] });
    expect(game.report("B").hp).toBe(21);
  });

  test("a stun weapon leaves 1 HP, and neither injures nor ablates", () => {
    const game = inPlay(one(fault("core-stun-weapon.json")), { B: { hp: 4, gear: ["Kevlar (Body)"] } });
    game.attack("Stun Baton", "8 2 6 6");
    expect(game.report("B")).toMatchObject({ hp: 1, injuries: [], sp: { body: 7 } });
  });

  test("a gun that takes only shells loads shells", () => {
    const game = inPlay(one(fault("core-shell-only.json")));
    game.do("reload", "", { item: "Weed Burner" });
    expect(game.item("A", "Weed Burner").system).toMatchObject({ loaded: 4, ammo: "shell" });
    expect(game.item("A", "Rock Salt Slugs").system.quantity).toBe(7);
  });
});

test("an exported mook's dose counts once in its totals", () => {
  const effects = [{ name: "Dose", changes: [{ key: "system.stats.ref.value", mode: 2, value: "1" }] }];
  const items = [
    coreItem("skill", "Handgun", { level: 4, stat: "ref" }),
    coreItem("drug", "Zip", {}, { effects }),
  ];
  expect(one(coreActor({ items })).skills.Handgun).toBe(12);
});

test.each([
  ["Assault Rifle 5d6 (25 rounds)", { attack: 12, loaded: 25 }],
  ["Assault Rifle 5d6, 20 rounds", { attack: 12, loaded: 20 }],
  ["Heavy Pistol 3d6 [8/8]", { attack: 12, loaded: 8 }],
  ["Heavy Pistol 3d6 [5/8]", { attack: 12, loaded: 5 }],
  ["Heavy Pistol Mk 4 3d6", { attack: 12, name: "Heavy Pistol Mk 4" }],
  ["Heavy Pistol 1d10+14, 3d6 damage", { attack: 14, damage: "3d6" }],
  ["Heavy Pistol 3d6 (Handgun 14)", { attack: 14, name: "Heavy Pistol" }],
  ["Heavy Pistol 3d6, 14 to hit", { attack: 14 }],
])("only what is said to be an attack is one in %s", (weapon, right) => {
  expect(one(`Trooper: HP 35, Shoulder Arms 12, Handgun 12, ${weapon}`)).toMatchObject({
    weapons: [right, {}],
    remarks: [],
  });
});

test.each(["3d6 (8)", "3d6 20", "3d6 (+1)"])(
  "the number in Heavy Pistol %s is listed first, with the attack that is used",
  (rest) => {
    const { weapons, remarks } = one(`Thug: HP 30, Zzz, Handgun 12, Heavy Pistol ${rest}`);
    expect(weapons[0].attack).toBe(12);
    expect(remarks[0]).toMatch(/was left out\. The weapon attacks at 12\./);
  },
);

test.each(["SP 11 body, 7 head", "SP 11 (body), 7 (head)", "11 SP body / 7 SP head"])("%s", (armor) => {
  expect(one(`Guard: HP 30, ${armor}`)).toMatchObject({
    sp: { head: 7, body: 11 },
    stats: { body: 6 },
    remarks: [],
  });
});

test("a name may look like a STAT", () => {
  expect(one("Tech 9: HP 32")).toMatchObject({ name: "Tech 9", stats: { tech: 6 } });
});

test("a column may put the body first, and a date in it is named", () => {
  const [first, second] = imported("Name,HP,SP (Body/Head)\nA,30,11/7\nB,30,45849").fighters;
  expect(first.sp).toEqual({ head: 7, body: 11 });
  expect(second.remarks).toEqual([expect.stringMatching(/made a date of it.*It has SP 0/)]);
});

test.each([
  "\n\nLullaby\nATK 2 DEF 0 REZ 7\nEffect: 2d6 damage",
  "\n\nSchläger\nTrefferpunkte 30, Reflexe 6\nPistole 12",
])("another kind of block is listed, and adds nothing to the NPC above: %j", (block) => {
  const goon = "Goon\nHP 30\nSkills: Handgun 10";
  const { fighters, unread } = imported(goon + block);
  expect(fighters).toEqual([one(goon)]);
  expect(unread).toEqual([expect.stringContaining("was left out")]);
});

test("a sentence in plain text goes to the notes, with no remark", () => {
  const npc = one("Dray\nVeteran option: he gets 2 SP on request and has 10 HP more.\nHP 45, SP 11, SMG");
  expect(npc).toMatchObject({ name: "Dray", hp: 45, sp: { body: 11 }, remarks: [] });
  expect(npc.system.notes).toContain("Veteran option");
});

test("many remarks of one kind become a few", () => {
  const junk = Array.from({ length: 30 }, (_, i) => `Zork${"a".repeat(i)}`).join("\n");
  expect(one(`Guard: REF 7\nWeapons:\n${junk}`).remarks).toEqual([
    expect.stringContaining("No HP is stated"),
    expect.stringContaining("Zork"),
    expect.stringContaining("Zorka"),
    "There are 28 more like that.",
  ]);
});

test("words after a generator's weapon go to the notes, and cost neither it nor the next one", () => {
  const [plain, commented] = [GENERATED, GENERATED.replace("()]", "()] - stolen, 2 left")].map(one);
  expect([commented.weapons, commented.sp, commented.remarks]).toEqual([
    plain.weapons,
    plain.sp,
    plain.remarks,
  ]);
  expect(commented.system.notes).toBe("<p>stolen, 2 left</p>");
});
