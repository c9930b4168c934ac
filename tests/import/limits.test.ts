import fc from "fast-check";
import * as v from "valibot";
import { expect, test } from "vitest";
import { decode } from "../../src/import/decode.ts";
import { MOST_BYTES } from "../../src/import/limits.ts";
import { FACES } from "../../src/import/red/person.ts";
import { RED } from "../../src/rules/red/index.ts";
import { mapValues } from "../../src/rules/core/data.ts";
import { schemaOf } from "../../src/rules/core/helpers/shape-schema.ts";
import { icon } from "../../src/rules/core/text.ts";
import { fixture } from "./fixture.ts";
import { CORE, FAN_TABLE, GENERATED, PDF, ROSTER } from "./samples.ts";
import { catalogue, imported, one, refusalOf } from "./support.ts";

const RUNS = { seed: 6, numRuns: process.env.FLATLINE_LONG ? 6000 : 150 };
const SCHEMAS = mapValues({ ...RED.actors, ...RED.items }, schemaOf);
const TEXTS = [
  PDF,
  FAN_TABLE,
  GENERATED,
  ROSTER,
  ...["chat", "vault", "brew"].map((name) => fixture(`notes/${name}.md`)),
];
const PIECES = [
  ...new Set(TEXTS.flatMap((text) => text.split(/(\W)/))),
  "-1",
  "99999",
  "0",
  "Name:",
  "Role:",
  "__proto__",
];

/** Whatever comes in is refused in words, or gives actors that Foundry's data models would take as they are. */
function isSound(source) {
  const refusal = refusalOf(() => {
    const { fighters, others, unread } = imported(source);
    expect(fighters.length + others.length).toBeGreaterThan(0);
    for (const { name, type, system, items, remarks } of fighters) {
      for (const each of [{ type, system }, ...items]) v.parse(SCHEMAS[each.type], each.system);
      expect([name, ...items.map((item) => item.name)].map((each) => each.trim())).not.toContain("");
      expect(system.notes.replace(/<\/?p>/g, "")).not.toMatch(/[<>]/);
      expect([...remarks, ...unread].join()).not.toMatch(/import\.\w+\.|\{[a-z]{4,}\}/);
    }
  });
  expect(refusal ?? "").not.toMatch(/import\.\w+\./);
}

test("any jumble of stat-block words is read or refused", () => {
  const jumble = fc.array(fc.constantFrom(...PIECES), { maxLength: 80, size: "max" });
  fc.assert(
    fc.property(jumble, fc.constantFrom("", " "), (pieces, gap) => isSound(pieces.join(gap))),
    RUNS,
  );
});

test("any damage to a good text is read or refused", () => {
  const patch = fc.oneof(fc.constantFrom(...PIECES), fc.string({ unit: "binary", maxLength: 4 }));
  const edits = fc.array(fc.tuple(fc.nat(), fc.nat(12), patch), { maxLength: 8 });
  const damaged = (text, [at, cut, piece]) =>
    text.slice(0, at % text.length) + piece + text.slice((at % text.length) + cut);
  fc.assert(
    fc.property(fc.constantFrom(...TEXTS), edits, (text, all) => isSound(all.reduce(damaged, text))),
    RUNS,
  );
});

test("any value anywhere in an exported actor is read or refused", () => {
  const value = fc.oneof(
    fc.jsonValue({ maxDepth: 1 }),
    fc.constantFrom("character", "weapon", "cyberware", "role", -3, 1e21),
  );
  fc.assert(
    fc.property(fc.array(fc.tuple(fc.nat(110), value), { maxLength: 8 }), (swaps) => {
      const swapped = new Map(swaps);
      let count = 0;
      isSound(
        JSON.stringify(CORE, (key, old) => (key !== "" && swapped.has(++count) ? swapped.get(count) : old)),
      );
    }),
    RUNS,
  );
});

test("one-liners give back the numbers that they were written from, in any order", () => {
  const npc = fc.record({
    hp: fc.integer({ min: 1, max: 200 }),
    ref: fc.nat(12),
    body: fc.nat(14),
    head: fc.nat(18),
    sp: fc.nat(18),
    gun: fc.nat(25),
  });
  const written = fc.tuple(
    npc,
    fc.shuffledSubarray([0, 1, 2, 3, 4, 5], { minLength: 6 }),
    fc.constantFrom(", ", "; ", " ", " | ", "\n"),
  );
  fc.assert(
    fc.property(fc.array(written, { minLength: 1, maxLength: 3 }), (blocks) => {
      const lines = blocks.map(([{ hp, ref, body, head, sp, gun }, order, gap]) => {
        const parts = [
          `HP ${hp}`,
          `REF ${ref}`,
          `BODY ${body}`,
          `SP ${head}/${sp}`,
          `Handgun ${gun}`,
          "SMG 3d6",
        ];
        return `Thug: ${order.map((i) => parts[i]).join(gap)}`;
      });
      const read = imported(lines.join("\n")).fighters.map(({ hp, stats, sp, weapons }) => {
        return { hp, ref: stats.ref, body: stats.body, head: sp.head, sp: sp.body, gun: weapons[0].attack };
      });
      expect(read).toEqual(blocks.map(([stated]) => ({ ...stated })));
    }),
    RUNS,
  );
});

test.each([
  ["stat blocks", (count) => "Goon: HP 20\n".repeat(count)],
  ["headings", (count) => "## Goon\nHP 20\n".repeat(count)],
  ["rows", (count) => `Name,HP\n${"Goon,20\n".repeat(count)}`],
  ["exported actors", (count) => Array(count).fill({ ...CORE, items: [] })],
])("2,000 %s are read, and 2,001 are refused", (_, many) => {
  expect(imported(many(2000)).fighters).toHaveLength(2000);
  expect(refusalOf(() => imported(many(2001)))).toContain("more than 2000 documents");
});

test("more than 100 MB, a workbook and an empty file are refused", () => {
  expect(refusalOf(() => decode(new Uint8Array(MOST_BYTES + 1)))).toContain("more than 100 MB");
  expect(refusalOf(() => imported("a".repeat(MOST_BYTES + 1)))).toContain("more than 100 MB");
  expect(refusalOf(() => decode(Buffer.from("PK\x03\x04\x14\0\0")))).toContain("not plain text");
  expect(refusalOf(() => imported(" \n"))).toContain("empty");
});

test.each(["Grenade -1", "Slug Ammo -12"])("%s is listed and kept in the notes", (gear) => {
  const { items, remarks, system } = one(`Ann: HP 20, ${gear}`);
  expect([items, system.notes]).toEqual([[], `<p>${gear}</p>`]);
  expect(remarks).toEqual([expect.stringContaining(gear)]);
});

test("past 200 pieces of gear, the rest go in the notes", () => {
  const npc = one(
    `Hoarder: HP 20\nGear: ${Array.from({ length: 201 }, (_, i) => `Crate ${100 + i}`).join(", ")}`,
  );
  expect([npc.items.length, npc.system.notes]).toEqual([200, "<p>Crate 300</p>"]);
});

test("a long text between two blocks is kept, and the second block is still read", () => {
  const [first, second] = imported(`Ann: HP 20\n${"and so it went on\n".repeat(3000)}\nBob\nHP 30`).fighters;
  expect([first.hp, second.name, second.hp]).toEqual([20, "Bob", 30]);
  expect(first.system.notes.match(/went on/g)).toHaveLength(3000);
  expect(first.remarks.length).toBeLessThan(600);
});

test.each([
  ["lines", "and so it went on\n"],
  ["one line", "and so it went on, "],
])("long notes in %s are kept whole, and what follows is read at its own line", (_, words) => {
  const notes = words.repeat(3000);
  const [ann, bob] = imported(
    `Ann: HP 20\nNotes: ${notes}\nSkills: Handgun 12\n\nBob: HP 30, REF 400`,
  ).fighters;
  expect(ann.system.notes.match(/went(?: |<\/p><p>)on/g)).toHaveLength(3000);
  expect([ann.system.totals, ann.remarks]).toEqual([[{ name: "Handgun", total: 12 }], []]);
  expect(bob.remarks).toEqual([expect.stringContaining(`line ${notes.split("\n").length + 4}:`)]);
});

test("endless figures that start no block, and endless rows that hold no NPC, are refused", () => {
  expect(refusalOf(() => imported(`Ann: HP 20\n${"Rope, REF 5, ".repeat(11_000)}`))).toContain(
    "not stat blocks",
  );
  expect(refusalOf(() => imported(`Name,HP\nAnn,20\n${"Total,20\n".repeat(20_000)}`))).toContain(
    "20000 filled rows",
  );
});

test("the build draws the token art that imported actors use", () => {
  const drawn = catalogue.actors.map(({ side, img }) => `${side} ${img}`);
  const used = [...[...FACES.values()].map((face) => `hostile ${icon(face)}`), `friendly ${icon("spy")}`];
  expect(drawn).toEqual(expect.arrayContaining(used));
});
