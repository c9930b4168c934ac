import { same, type Json } from "../rules/core/data.ts";
import { between, encloses } from "../rules/core/engine/changes.ts";
import type { Change } from "../rules/core/outcome.ts";
import { holds } from "./commit.ts";

interface Value {
  /** Any change to it, which says where it is stored. */
  readonly change: Change;
  was: Json;
  wouldBe: Json;
}

/** How the world would differ, at some point in its history, had some cards gone otherwise. */
export class Difference {
  /** A value that someone edited between two of those cards. */
  edited: Change | undefined;
  /** Kept in short lists and moved on in place, since one Undo may walk through thousands of cards. */
  readonly #bySubject = new Map<string, Value[]>();

  /** From what was to what would have been. */
  get changes(): Change[] {
    return [...this.#bySubject.values()]
      .flat()
      .map(({ change, was, wouldBe }) => between(change, was, wouldBe));
  }

  concerns(subject: string): boolean {
    return this.#bySubject.has(subject);
  }

  /** Whether a change wrote where the two differ. */
  meets(other: Change): boolean {
    const values = this.#bySubject.get(other.subject);
    return !!values?.some(
      ({ change }) => sameAddress(change, other) || encloses(change, other) || encloses(other, change),
    );
  }

  /** Takes in a change that was made and would not have been. */
  drop(change: Change): void {
    const value = this.#valueOf(change);
    if (value.was !== change.before && isEditable(change) && !holds(change, value.was, "before"))
      this.edited ??= change;
    value.was = change.after;
  }

  /** Takes in a step that would have gone another way. Where both ways end alike, nothing differs any more. */
  replace(made: readonly Change[], instead: readonly Change[]): void {
    for (const change of made) this.drop(change);
    for (const change of instead) this.#valueOf(change).wouldBe = change.after;
    for (const [subject, values] of this.#bySubject) {
      const differing = values.filter(({ was, wouldBe }) => !same(was, wouldBe));
      if (differing.length > 0) this.#bySubject.set(subject, differing);
      else this.#bySubject.delete(subject);
    }
  }

  #valueOf(change: Change): Value {
    const values = this.#bySubject.get(change.subject) ?? [];
    const known = values.find((value) => sameAddress(value.change, change));
    if (known) return known;
    const value = { change, was: change.before, wouldBe: change.before };
    this.#bySubject.set(change.subject, [...values, value]);
    return value;
  }
}

/** Tokens are dragged, doors are opened, and the tracker and the clock move without cards, so none of those is an edit. */
export function isEditable({ kind }: Change): boolean {
  return kind !== "place" && kind !== "turn" && kind !== "fixture" && kind !== "clock";
}

/** For two changes with one subject. It builds no strings, as `addressOf` would. */
function sameAddress(a: Change, b: Change): boolean {
  if (a.kind === "field") return b.kind === "field" && a.path === b.path && a.item === b.item;
  if (a.kind === "fight") return b.kind === "fight" && a.path === b.path;
  if (a.kind === "status") return b.kind === "status" && a.status === b.status;
  if (a.kind === "item") return b.kind === "item" && a.item === b.item;
  return a.kind === b.kind;
}
