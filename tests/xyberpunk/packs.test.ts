import { expect, test } from "vitest";
import { XYBERPUNK } from "../../src/rules/xyberpunk/index.ts";
import { catalogueOf } from "../support/scenario.ts";
import { duel } from "./support.ts";

const { library, actors } = catalogueOf(XYBERPUNK);

test("all 19 calibre rows are pack data", () => {
  const damage = (family) =>
    library.all("xyberCalibre").flatMap(({ system }) => (system.family === family ? system.damage : []));
  expect(damage("handgun")).toEqual(["1d6", "2d6", "3d6", "4d6", "5d6", "6d6", "7d6"]);
  expect(damage("rifle")).toEqual(["2d10", "3d10", "4d10", "5d10", "6d10", "7d10", "8d10"]);
  expect(damage("shotgun")).toEqual(["3d6", "4d6", "5d6", "7d6", "9d6"]);
});

test("every calibre has a firearm, and every firearm fires as it comes", () => {
  const firearms = library.all("xyberWeapon");
  expect(new Set(firearms.map(({ system }) => system.calibre)).size).toBe(19);
  for (const { name } of firearms) {
    expect(duel({ gear: [name], ada: { skills: {} } }).attack({ dice: [2] }).text, name).toContain("Miss");
  }
});

test("every sample fighter carries spare rounds for what they have loaded", () => {
  const short = actors.filter(({ items }) => {
    const spare = items.filter(({ type }) => type === "xyberAmmo").map(({ system }) => system.ammo);
    return items.some(({ type, system }) => type === "xyberWeapon" && !spare.includes(system.ammo));
  });
  expect(actors).toHaveLength(16);
  expect(short).toEqual([]);
});
