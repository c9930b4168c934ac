import { expect, test } from "vitest";
import { whyNotLearn } from "../../src/rules/redmenace/derive/moves.ts";
import { say } from "../support/scenario.ts";
import { hero, skirmish } from "./skirmish.ts";

test("a character cannot take another archetype's move, or a second of one that it has", () => {
  const { arena, fighter } = skirmish({ Ada: hero("Duelist") });
  const why = (name, who = fighter("Ada")) => {
    const reason = whyNotLearn(
      arena,
      who,
      arena.library.all("menaceMove").find((move) => move.name === name),
    );
    return reason && say(reason);
  };
  const [key] = arena.library.all("menaceArchetype").find(({ name }) => name === "Defender").system.moves;
  const { name } = arena.library.find("menaceMove", key);
  const asCharacter = { ...fighter("Ada"), type: "menaceCharacter" };
  expect(why(name, asCharacter)).toBe(`${name} belongs to the Defender archetype, which is not Ada’s.`);
  expect(why("Attack")).toMatch(/Ada.*Attack/);
  expect([why("Parry"), why(name, { ...asCharacter, type: "menaceNpc" })]).toEqual([null, null]);
});
