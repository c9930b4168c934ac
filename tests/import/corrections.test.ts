import { expect, test } from "vitest";
import { read } from "../../src/import/read.ts";
import { corrected } from "../../src/import/red/corrections.ts";
import { reportOn } from "../../src/import/red/report.ts";
import { coreActor, coreItem } from "./samples.ts";
import { context, refusalOf } from "./support.ts";

const [GUARD] = read("Guard: HP 30, REF 7, Head 0, Body 7, Handgun 10, Zapper 3d6", context).fighters;
const ZAPPER = GUARD.fighter.items[0].id;

function after(field, typed, { fighter } = GUARD) {
  return reportOn({ ...GUARD, fighter: corrected(fighter, field, typed, context) }, context.stock);
}

test("what was not stated is marked as a guess", () => {
  expect(GUARD.guessed).toEqual(expect.arrayContaining(["stat.dex", `kind.${ZAPPER}`]));
  expect(GUARD.guessed.filter((field) => /ref|hp|sp\.|attack/i.test(field))).toEqual([]);
});

test.each([
  ["maxHp", "45", { hp: 45, maxHp: 45 }],
  ["stat.ref", "8", { stats: { ref: 8 } }],
  ["sp.head", "11", { sp: { head: 11, body: 7 } }],
  ["sp.body", "4", { sp: { head: 0, body: 4 } }],
  ["skill.Handgun", "13", { weapons: [{ attack: 13 }, {}] }],
  ["skill.Handgun", "", { weapons: [{ attack: 7 }, {}] }],
  ["addSkill", "Evasion 9", { skills: { Evasion: 9 } }],
  ["addWeapon", "shotgun", { weapons: [{}, { name: "Shotgun" }, {}] }],
  [`attack.${ZAPPER}`, "+14", { weapons: [{ attack: 14 }, {}] }],
  [`damage.${ZAPPER}`, "4D6 + 1", { weapons: [{ damage: "4d6+1" }, {}] }],
  [`kind.${ZAPPER}`, "smg", { weapons: [{ name: "Zapper", damage: "3d6", loaded: 30 }, {}] }],
  [`kind.${ZAPPER}`, "", { weapons: [{ name: "Brawling" }] }],
])("%s typed as %j", (field, typed, right) => {
  expect(after(field, typed)).toMatchObject(right);
});

test("a character's total is corrected by its level", () => {
  const items = [coreItem("skill", "Handgun", { level: 4, stat: "ref" })];
  const [character] = read(JSON.stringify(coreActor({ type: "character", items })), context).fighters;
  expect(corrected(character.fighter, "skill.handgun", "13", context).system.skills.handgun).toBe(6);
});

test.each([
  ["maxHp", "", "from 1 to 9999"],
  ["stat.ref", "6.5", "from 0 to 99"],
  [`damage.${ZAPPER}`, "lots", "dice such as"],
  ["addSkill", "Evasion", "a skill and its total"],
])("%s typed as %j is refused", (field, typed, reason) => {
  expect(refusalOf(() => after(field, typed))).toContain(reason);
});
