import { same } from "../../src/rules/core/data.ts";
import { storedState } from "../support/memory-world.ts";
import { Chronicle } from "./chronicle.ts";

/** The steps that can rewrite history. The others only add to it, and the next of these checks them too. */
const REVISION = /undo|amend|previous|comeBack/;

function fail(message) {
  throw new Error(`Cause: ${message}`);
}

/** Whatever Undo and Amend leave, play could have reached. One that is refused or changes nothing leaves no trace. */
export function watchCause(table) {
  const chronicle = new Chronicle(table, fail);
  let [before, isOvertaken] = [null, false];

  return {
    before(step) {
      if (step.edit) chronicle.edited(step.edit);
      if (step.deleted) chronicle.deleted(step.deleted);
      before = step.card && worldOf(table);
      isOvertaken = step.card && chronicle.isOvertaken(step.card);
    },
    after({ kind, card }, { refused }, saved) {
      if (saved.some(({ state }) => state === "conflict")) fail("a conflict, with nobody else writing");
      if (/[a-z]\.[a-z]/.test(refused ?? "")) fail(`a refusal names a path: ${refused}`);

      // A modifier of 0 has the card played again, which must give the same while all that it met still stands.
      const isIdle = kind === "amendNothing" || (kind === "amendByZero" && chronicle.isIntact(card));
      if (before && (refused || (isIdle && !isOvertaken))) expectSame(before, worldOf(table), "it changed");
      if (isIdle && refused && !card.unwritten && chronicle.isIntact(card)) fail(`refused: ${refused}`);

      if (REVISION.test(kind) && saved.length > 0)
        expectSame(storedState(chronicle.playAgain()), storedState(table.arena), "the cards disagree on");
    },
  };
}

function worldOf(table) {
  const places = [...table.arena.fighters.values()].map(({ id, place }) => [id, place && { ...place }]);
  return { ...storedState(table.arena), turn: table.turn(), places: Object.fromEntries(places) };
}

function expectSame(a, b, path) {
  if (same(a, b)) return;
  const key = a && b && typeof a === "object" && Object.keys({ ...a, ...b }).find((k) => !same(a[k], b[k]));
  if (key) expectSame(a[key], b[key], `${path} ${a[key]?.id ?? key}`);
  fail(`${path}: ${[a, b].map((each) => JSON.stringify(each)?.slice(0, 60)).join(" and ")}`);
}
