/** Foundry's Collection: a map by id that iterates over its values. */
export class Collection<T> {
  readonly #entries = new Map<string, T>();

  get size(): number {
    return this.#entries.size;
  }

  get contents(): T[] {
    return [...this.#entries.values()];
  }

  [Symbol.iterator](): Iterator<T> {
    // A write refills the collection, which would send a live iterator round again.
    return [...this.#entries.values()].values();
  }

  values(): Iterable<T> {
    return this.#entries.values();
  }

  get(id: string | null | undefined): T | undefined {
    return this.#entries.get(id ?? "");
  }

  getName(name: string): T | undefined {
    return this.find((entry) => entry instanceof Object && "name" in entry && entry.name === name);
  }

  has(id: string): boolean {
    return this.#entries.has(id);
  }

  set(id: string, entry: T): void {
    this.#entries.set(id, entry);
  }

  clear(): void {
    this.#entries.clear();
  }

  find(test: (entry: T) => unknown): T | undefined {
    return this.contents.find(test);
  }

  filter(test: (entry: T) => unknown): T[] {
    return this.contents.filter(test);
  }

  some(test: (entry: T) => unknown): boolean {
    return this.contents.some(test);
  }

  map<Result>(transform: (entry: T) => Result): Result[] {
    return this.contents.map(transform);
  }

  forEach(visit: (entry: T) => void): void {
    this.contents.forEach(visit);
  }
}
