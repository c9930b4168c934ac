import { same } from "../rules/core/data.ts";
import { addressOf, between, encloses } from "../rules/core/engine/changes.ts";
import type { Change } from "../rules/core/outcome.ts";
import { holds } from "./commit.ts";

/**
 * How the world would differ, at some point in its history, had some cards gone otherwise. Each change has the
 * value that was as its `before`, and the value that would have been as its `after`.
 */
export class Difference {
  /** A value that someone edited between two of those cards. */
  edited: Change | undefined;
  readonly #bySubject = new Map<string, Map<string, Change>>();

  get changes(): Change[] {
    return [...this.#bySubject.values()].flatMap((changes) => [...changes.values()]);
  }

  concerns(subject: string): boolean {
    return this.#bySubject.has(subject);
  }

  /** Whether a change wrote where the two differ. */
  meets(change: Change): boolean {
    const changes = this.#bySubject.get(change.subject);
    if (!changes) return false;
    if (changes.has(addressOf(change))) return true;
    for (const other of changes.values()) if (encloses(change, other) || encloses(other, change)) return true;
    return false;
  }

  /** Takes in a change that was made and would not have been. */
  drop(change: Change): void {
    const [changes, address] = [this.#of(change), addressOf(change)];
    const known = changes.get(address);
    if (known && isEditable(change) && !holds(change, known.before, "before")) this.edited ??= change;
    changes.set(address, between(change, change.after, known ? known.after : change.before));
  }

  /** Takes in a step that would have gone another way. Where both ways end alike, nothing differs any more. */
  replace(made: readonly Change[], instead: readonly Change[]): void {
    for (const change of made) this.drop(change);
    for (const change of instead) {
      const [changes, address] = [this.#of(change), addressOf(change)];
      changes.set(address, between(change, (changes.get(address) ?? change).before, change.after));
    }
    for (const change of [...made, ...instead]) {
      const changes = this.#of(change);
      const known = changes.get(addressOf(change));
      if (known && same(known.before, known.after)) changes.delete(addressOf(change));
      if (changes.size === 0) this.#bySubject.delete(change.subject);
    }
  }

  #of({ subject }: Change): Map<string, Change> {
    const changes = this.#bySubject.get(subject) ?? new Map<string, Change>();
    this.#bySubject.set(subject, changes);
    return changes;
  }
}

/** Tokens are dragged and the tracker moves without cards, so neither is an edit. */
export function isEditable({ kind }: Change): boolean {
  return kind !== "place" && kind !== "turn";
}
