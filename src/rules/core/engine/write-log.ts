type Target = Record<string, unknown>;

/**
 * What writes overwrote, so that they can be taken back, the latest first. It is three lists that never shrink,
 * since a forecast keeps one log for millions of writes.
 */
export class WriteLog {
  #length = 0;
  readonly #targets: (Target | (() => void))[] = [];
  readonly #keys: string[] = [];
  readonly #befores: unknown[] = [];

  get length(): number {
    return this.#length;
  }

  /** Notes a field's old value, or a function that takes back some other kind of write. */
  add(target: Target | (() => void), key = "", before: unknown = null): void {
    const at = this.#length++;
    this.#targets[at] = target;
    this.#keys[at] = key;
    this.#befores[at] = before;
  }

  /** Takes back every write since the log was this long. */
  unwindTo(length: number): void {
    while (this.#length > length) {
      const at = --this.#length;
      const target = this.#targets[at];
      if (typeof target === "function") target();
      else if (target) target[this.#keys[at] ?? ""] = this.#befores[at];
    }
  }
}
