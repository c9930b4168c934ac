import { expect, test } from "vitest";
import { duel } from "./cast.ts";

test("the common keys work beside the shorthand, and win", () => {
  const table = duel({
    kay: { system: { hp: { value: 3 } }, gear: [{ name: "Pistol", loaded: 4, system: { bonus: 1 } }] },
  });
  expect(table.report("Kay")).toMatchObject({ hp: 3, maxHp: 30, guns: [{ loaded: 4 }] });
  expect(table.attack("Pistol", [2, 1, 1, 1], { range: 18.288 }).text).toMatch(
    /Range given as 60 ft[^]*Hit 5 vs 5/,
  );
});

test.each([
  [() => duel({ kay: { guns: { rifle: "expert" } } }), "fighters.Kay.system.guns.rifle.tier"],
  [() => duel({ kay: { luck: 3 } }), "fighters.Kay.luck: this key is not known"],
  [() => duel({ kay: { gear: [{ name: "Pistol", sp: 3 }] } }), "fighters.Kay.gear[0].system.sp"],
  [() => duel().attack("Pistol", [], { feet: "far" }), "steps[0].feet"],
  [() => duel().attack("Pistol", [], { feet: 10, range: 3 }), "give feet or range, not both"],
])("bad shorthand is reported at its place: %#", (read, place) => {
  expect(read).toThrow(place);
});

test("the report lists each attack's total by the id that a plan repeats", () => {
  const { attacks } = duel({ kay: { guns: { handgun: "affinity" } } }).report("Kay");
  expect(attacks).toMatchObject({
    "Pistol:single": [0],
    "Pistol:aimed": null,
    "Sword:strike": [8],
    "kick:strike": [5],
  });
});
