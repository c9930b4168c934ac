import Papa from "papaparse";
import { expect, test } from "vitest";
import { decode } from "../../src/import/decode.ts";
import { ROSTER } from "./samples.ts";
import { imported, item, one, refusalOf } from "./support.ts";

const ROWS = Papa.parse(ROSTER).data;
const utf16 = Buffer.from(`\ufeff${ROSTER}`, "utf16le");

test("headers are matched loosely, and a count is a number of tokens", () => {
  expect(imported(ROSTER)).toMatchObject({
    unread: [],
    fighters: [
      { name: "Pier Rat", count: 3, hp: 20, sp: { head: 0, body: 4 }, skills: { Evasion: 7 }, remarks: [] },
      {
        name: "Zoë “Tick” Dubé",
        stats: { ref: 8 },
        sp: { head: 11, body: 12 },
        weapons: [{ name: "Assault Rifle", damage: "5d6+1", attack: 15, loaded: 25 }, { name: "Brawling" }],
        system: { notes: "<p>Owes money, and knows it</p>" },
      },
    ],
  });
});

test.each([
  ["semicolons", Papa.unparse(ROWS, { delimiter: ";" })],
  ["tabs", Papa.unparse(ROWS, { delimiter: "\t" })],
  ["every cell quoted", Papa.unparse(ROWS, { quotes: true })],
  ["old Mac line ends", ROSTER.replaceAll("\n", "\r")],
  ["a title and empty rows", `Dock fight,,,\n,,,\n\n${ROSTER.replaceAll("\n", "\n,,,,\n")}\n\n`],
  ["Excel's sep line", `sep=,\n${ROSTER}`],
  ["headers in capitals", ROSTER.replace(/.*/, (header) => header.toUpperCase())],
  ["columns reversed", Papa.unparse(ROWS.map((row) => row.toReversed()))],
  ["decimal places", ROSTER.replace(",20,", ",20.0,").replace(",11,", ',"11,00",')],
  ["exponents and full-width digits", ROSTER.replace(",20,", ",2.0E+01,").replace(",40,", ",４０,")],
  ["a name in bold", ROSTER.replace("Pier Rat", "**Pier Rat**")],
  ["a title as a comment", `# Dock fight\n${ROSTER}`],
  ["a code fence", `\`\`\`csv\n${ROSTER}\n\`\`\``],
  ["decomposed accents", ROSTER.normalize("NFD")],
  ["one NPC to a column", Papa.unparse(ROWS[0].map((_, column) => ROWS.map((row) => row[column])))],
  ["Markdown", ROWS.map((row) => `| ${row.join(" | ")} |`).join("\n|---|---|\n")],
  ["a byte-order mark", decode(Buffer.from(`\ufeff${ROSTER}`))],
  ["UTF-16", decode(utf16)],
  ["big-endian UTF-16", decode(Buffer.from(utf16).swap16())],
  ["Windows-1252", decode(Buffer.from(ROSTER.replace("“", "\x93").replace("”", "\x94"), "latin1"))],
])("a sheet saved with %s reads the same", (_, source) => {
  expect(imported(source)).toEqual(imported(ROSTER));
});

test("a sheet with no names still has one NPC to a row", () => {
  const { fighters } = imported(Papa.unparse(ROWS.map((row) => row.slice(1))));
  expect(fighters).toMatchObject([{ name: "Unnamed NPC", hp: 20 }, { hp: 40 }]);
});

test("Body is an SP beside Head, and otherwise the STAT", () => {
  expect(one("Name,Body,HP,Head,Body\nA,8,30,7,11")).toMatchObject({
    stats: { body: 8 },
    sp: { head: 7, body: 11 },
  });
});

test("a row may have several weapons, and lists in a cell", () => {
  const npc = one(`Name\tHP\tArmor\tWeapon\tDamage\tWeapon 2\tAttack 2\tSkills\tGear
A\t30\tKevlar\tSMG\t3d6\tKnife\t9\tHandgun 11, Mayhem 8\tRope, Stim x2`);
  expect(npc).toMatchObject({
    sp: { head: 7, body: 7 },
    skills: { Mayhem: 8 },
    weapons: [{ name: "SMG", damage: "3d6", attack: 11 }, { name: "Knife", attack: 9 }, { name: "Brawling" }],
    remarks: [],
  });
  expect(item(npc, "Stim")).toMatchObject({ type: "drug", system: { quantity: 2 } });
});

test("weapons that share their cells are paired with their damage", () => {
  const npc = one("Name,HP,Weapon,Damage,Attack\nA,30,SMG / Knife / Grenade,3d6 / 2d6 / 6d6,9");
  expect(npc.weapons).toMatchObject([
    { name: "SMG", damage: "3d6", attack: 9 },
    { name: "Knife", damage: "2d6", attack: 9 },
    {},
  ]);
  expect(npc.gear).toEqual(["Grenade (Armor-Piercing)"]);
});

test("an unknown column is listed once, and kept", () => {
  const { fighters, unread } = imported("Name,HP,Gang,Mayhem\nA,30,<b>Rats</b>,11\nB,30,Cats,9");
  expect(unread).toEqual([
    expect.stringContaining('"Gang" is not known'),
    expect.stringContaining('"Mayhem" is read as a skill'),
  ]);
  expect(fighters[0]).toMatchObject({
    skills: { Mayhem: 11 },
    system: { notes: "<p>Gang: &lt;b&gt;Rats&lt;/b&gt;</p>" },
  });
});

test.each([
  ["A,30,11-Jul,5,2d6", 'line 2: "SP: 11-Jul" was not used, as the spreadsheet has made a date of it'],
  ["A,30,7,5.5,2d6", 'line 2: "REF: 5.5" was not used, as it is not a whole number'],
  ["A,30,7,5,lots", 'line 2: "Damage: lots" was not used, as it is not dice'],
])("a bad cell in %s is named", (row, remark) => {
  expect(one(`Name,HP,SP,REF,Damage\n${row}`).remarks[0]).toContain(remark);
});

test("a row with a stray comma, or of totals, is left out by name", () => {
  const { fighters, unread } = imported("Name,HP,REF\nA,30,5\nSmith, Jr,35,6\nTotal,65,11");
  expect(fighters).toHaveLength(1);
  expect(unread).toEqual([
    expect.stringMatching(/^line 3: .* 4 cells under 3 headers/),
    expect.stringMatching(/^line 4: .* totals/),
  ]);
});

test("an unclosed quote, or a header alone, is refused", () => {
  expect(refusalOf(() => imported('Name,HP\nA,30\n"B,35\nC,20'))).toMatch(/^line 3: a quotation mark/);
  expect(refusalOf(() => imported("Name,HP,REF\n"))).toContain("no NPC under it");
});

test.each(["utf8", "latin1"])("one accent at the end of a long file in %s is read rightly", (encoding) => {
  const source = `${"and so on, and on\n".repeat(5000)}Muñoz`;
  expect(decode(Buffer.from(source, encoding)).slice(-5)).toBe("Muñoz");
});
