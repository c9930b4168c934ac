import { copy, isData, type Data, type Json, type Patch } from "./data.ts";
import type { Fighter, Gear } from "./fighter.ts";
import type { Change, Turn } from "./outcome.ts";
import { byInitiative, type Game, type Situation } from "./situation.ts";
import type { Point } from "./space.ts";

/**
 * The only way that rules change anything. Each write is recorded as a Change and made on the snapshot too,
 * so that the second hit of an action meets the armor that the first one wore down.
 */
export class Ledger<G extends Game> {
  readonly changes: Change[] = [];
  readonly #reverts: (() => void)[] = [];

  constructor(readonly situation: Situation<G>) {}

  update<S extends Data>(
    fighter: { readonly id: string; readonly system: S },
    patch: NoInfer<Patch<S>>,
  ): void {
    this.#patch(fighter.system, patch, "", (path, before, after) => {
      this.changes.push({ kind: "field", subject: fighter.id, item: null, path, before, after });
    });
  }

  updateItem<S extends Data>(owner: Fighter, item: Gear<string, S>, patch: NoInfer<Patch<S>>): void {
    this.#patch(item.system, patch, "", (path, before, after) => {
      this.changes.push({ kind: "field", subject: owner.id, item: item.id, path, before, after });
    });
  }

  setStatus(fighter: Fighter, status: string, active: boolean): void {
    if (fighter.statuses.includes(status) === active) return;
    const others = fighter.statuses.filter((each) => each !== status);
    this.#write(fighter, "statuses", active ? [...others, status] : others);
    this.changes.push({ kind: "status", subject: fighter.id, status, before: !active, after: active });
  }

  /** Gives a fighter its own copy of an item, from the library or from someone else. */
  addItem<Item extends G["gear"]>(owner: Fighter, model: Item): Item {
    const item = Object.assign(copy(model), { id: this.situation.newId("item") });
    this.#write(owner, "items", [...owner.items, item]);
    this.changes.push({ kind: "item", subject: owner.id, item: item.id, before: null, after: copy(item) });
    return item;
  }

  removeItem(owner: Fighter, item: Gear): void {
    this.#write(
      owner,
      "items",
      owner.items.filter((each) => each !== item),
    );
    this.changes.push({ kind: "item", subject: owner.id, item: item.id, before: copy(item), after: null });
  }

  /** Moves a token. This is not the fighter's own movement, so it raises no `moved` event. */
  move(fighter: Fighter, { x, y }: Point): void {
    const { space } = this.situation;
    if (!fighter.place || !space) return;
    const before = { x: fighter.place.x, y: fighter.place.y };
    this.#write(fighter, "place", { ...fighter.place, x, y });
    this.changes.push({ kind: "place", subject: fighter.id, scene: space.id, before, after: { x, y } });
  }

  /** Decimals below a half break ties, and the tracker does not show them. */
  setInitiative(fighter: Fighter, after: number | null): void {
    const { fight } = this.situation;
    if (!fight) return;
    this.changes.push({
      kind: "initiative",
      subject: fighter.id,
      fight: fight.id,
      before: fighter.initiative,
      after,
    });
    this.#write(fighter, "initiative", after);
    this.#sortTracker((order) => order);
  }

  /**
   * Creates an actor that its summoner's owners own, with a token if it has a place and a line in the tracker
   * if it has an initiative. Markers for zones are summoned too.
   */
  summon<F extends G["fighter"]>(summoner: Fighter, model: F): F {
    const fighter = { ...copy(model), id: this.situation.newId("fighter") };
    const { fighters, space, fight } = this.situation;
    fighters.set(fighter.id, fighter);
    this.#reverts.push(() => fighters.delete(fighter.id));
    const after = { ...copy(fighter), summoner: summoner.id, scene: space?.id, fight: fight?.id };
    this.changes.push({ kind: "fighter", subject: fighter.id, before: null, after });
    if (fighter.initiative !== null) this.#sortTracker((order) => [...order, fighter.id]);
    return fighter;
  }

  /** Deletes a summoned fighter, with its token and its line in the tracker. */
  dismiss(fighter: G["fighter"]): void {
    const { fighters } = this.situation;
    fighters.delete(fighter.id);
    this.#reverts.push(() => fighters.set(fighter.id, fighter));
    this.changes.push({ kind: "fighter", subject: fighter.id, before: copy(fighter), after: null });
    this.#sortTracker((order) => order);
  }

  updateFight(patch: Patch<G["fight"]>): void {
    const { fight } = this.situation;
    if (!fight) return;
    this.#patch(fight.state, patch, "", (path, before, after) => {
      this.changes.push({ kind: "fight", subject: fight.id, path, before, after });
    });
  }

  /** Moves the tracker, for a ruleset that keeps its own schedule. */
  giveTurn(after: Turn): void {
    const { fight } = this.situation;
    if (!fight) return;
    const before = { round: fight.round, current: fight.current };
    this.#write(fight, "round", after.round);
    this.#write(fight, "current", after.current);
    this.changes.push({ kind: "turn", subject: fight.id, before, after });
  }

  /** Puts every snapshot back as it was. The recorded changes stay. */
  revert(): void {
    for (let revert = this.#reverts.pop(); revert; revert = this.#reverts.pop()) revert();
  }

  #sortTracker(edit: (order: readonly string[]) => readonly string[]): void {
    const { fight, fighters } = this.situation;
    if (!fight) return;
    const listed = edit(fight.order).map((id) => fighters.get(id));
    this.#write(fight, "order", byInitiative(listed.filter((fighter) => fighter !== undefined)));
  }

  #patch(
    data: Data,
    patch: unknown,
    prefix: string,
    record: (path: string, before: Json, after: Json) => void,
  ): void {
    if (!isData(patch)) return;
    for (const key in patch) {
      const before = data[key];
      const after = patch[key];
      if (before === undefined || after === undefined || after === before) continue;
      if (isData(before)) {
        this.#patch(before, after, `${prefix}${key}.`, record);
      } else {
        this.#write(data, key, after);
        record(prefix + key, before, after);
      }
    }
  }

  #write<T extends object, K extends keyof T>(target: T, key: K, value: T[K]): void {
    const before = target[key];
    target[key] = value;
    this.#reverts.push(() => (target[key] = before));
  }
}
