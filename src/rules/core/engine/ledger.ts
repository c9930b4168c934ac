import { copy, isData, type Data, type Json, type Patch } from "../data.ts";
import type { Die } from "../dice.ts";
import type { Fighter, Gear } from "../fighter.ts";
import type { Change, CardLine, Turn } from "../outcome.ts";
import { byInitiative, type Game, type Situation } from "../situation.ts";
import type { FixtureState, Point } from "../space.ts";
import { WriteLog } from "./write-log.ts";

/** What a play leaves for its card. */
export interface PlayRecord {
  readonly changes: Change[];
  readonly lines: CardLine[];
  readonly dice: Die[];
}

/** What a ledger keeps, and where. */
export interface PlayOptions {
  /** No card will be drawn, as in a forecast, so it keeps no record. */
  readonly unseen?: boolean;
  /** For plays that are to be taken back together. */
  readonly log?: WriteLog;
}

/** Whose fields a patch writes. */
type Holder =
  | { readonly kind: "field"; readonly subject: string; readonly item: string | null }
  | { readonly kind: "fight"; readonly subject: string };

/**
 * The only way that rules change anything. Each write is recorded as a Change and made on the snapshot too,
 * so that the second hit of an action meets the armor that the first one wore down. Lists are replaced whole.
 */
export class Ledger<G extends Game> {
  protected readonly record: PlayRecord | null;
  readonly #log: WriteLog;
  readonly #start: number;

  constructor(
    readonly situation: Situation<G>,
    { unseen = false, log = new WriteLog() }: PlayOptions = {},
  ) {
    this.record = unseen ? null : blankRecord();
    this.#log = log;
    this.#start = log.length;
  }

  /** Grows with each write, so that a rule can tell whether a step changed anything. */
  get writes(): number {
    return this.#log.length - this.#start;
  }

  update<S extends Data>(
    fighter: { readonly id: string; readonly system: S },
    patch: NoInfer<Patch<S>>,
  ): void {
    this.#patch(fighter.system, patch, this.record && { kind: "field", subject: fighter.id, item: null });
  }

  updateItem<S extends Data>(owner: Fighter, item: Gear<string, S>, patch: NoInfer<Patch<S>>): void {
    this.#patch(item.system, patch, this.record && { kind: "field", subject: owner.id, item: item.id });
  }

  setStatus(fighter: Fighter, status: string, active: boolean): void {
    if (fighter.statuses.includes(status) === active) return;
    const others = fighter.statuses.filter((each) => each !== status);
    this.#write(fighter, "statuses", active ? [...others, status] : others);
    this.record?.changes.push({
      kind: "status",
      subject: fighter.id,
      status,
      before: !active,
      after: active,
    });
  }

  /**
   * Gives a fighter its own copy of an item, from the library or from someone else.
   * @param origin The item that it is a copy of, so that what the rules cannot see, such as its flags, comes along.
   */
  addItem<Item extends G["gear"]>(
    owner: Fighter,
    model: Item,
    origin: { readonly subject: string; readonly item: string } | null = null,
  ): Item {
    const { name, img, type, system } = model;
    const id = this.situation.newId("item");
    // Laid over a literal, so that it has the same hidden class as every other item.
    const item = Object.assign({ id, name, img, type, system }, model, { id, system: copy(system) });
    this.#write(owner, "items", [...owner.items, item]);
    this.record?.changes.push({
      kind: "item",
      subject: owner.id,
      item: item.id,
      before: null,
      after: origin ? { ...copy(item), origin } : copy(item),
    });
    return item;
  }

  removeItem(owner: Fighter, item: Gear): void {
    this.#write(
      owner,
      "items",
      owner.items.filter((each) => each !== item),
    );
    this.record?.changes.push({
      kind: "item",
      subject: owner.id,
      item: item.id,
      before: copy(item),
      after: null,
    });
  }

  /** Moves a token. This is not the fighter's own movement, so it raises no `moved` event. */
  move(fighter: Fighter, { x, y }: Point): void {
    const { space } = this.situation;
    if (!fighter.place || !space) return;
    const before = { x: fighter.place.x, y: fighter.place.y };
    this.#write(fighter, "place", { ...fighter.place, x, y });
    this.record?.changes.push({
      kind: "place",
      subject: fighter.id,
      scene: space.id,
      before,
      after: { x, y },
    });
  }

  /** Switches a door or a light that a fighter is wired to, or shows one of its tokens. */
  setFixture(owner: Fighter, id: string, after: FixtureState): void {
    const fixture = owner.fixtures?.find((each) => each.id === id);
    if (!fixture) return;
    this.record?.changes.push({ kind: "fixture", subject: owner.id, path: id, before: fixture.state, after });
    this.#write(fixture, "state", after);
  }

  setInitiative(fighter: Fighter, after: number | null): void {
    this.setInitiatives([[fighter, after]]);
  }

  /** Decimals below a half break ties, and the tracker does not show them. */
  setInitiatives(places: readonly (readonly [Fighter, number | null])[]): void {
    const { fight } = this.situation;
    if (!fight || places.length === 0) return;
    for (const [fighter, after] of places) {
      const { id: subject, initiative: before } = fighter;
      this.record?.changes.push({ kind: "initiative", subject, fight: fight.id, before, after });
      this.#write(fighter, "initiative", after);
    }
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
    this.#log.add(() => fighters.delete(fighter.id));
    const after = { ...copy(fighter), summoner: summoner.id, scene: space?.id, fight: fight?.id };
    this.record?.changes.push({ kind: "fighter", subject: fighter.id, before: null, after });
    if (fighter.initiative !== null) this.#sortTracker((order) => [...order, fighter.id]);
    return fighter;
  }

  /** Deletes a summoned fighter, with its token and its line in the tracker. */
  dismiss(fighter: G["fighter"]): void {
    const { fighters } = this.situation;
    fighters.delete(fighter.id);
    this.#log.add(() => fighters.set(fighter.id, fighter));
    this.record?.changes.push({ kind: "fighter", subject: fighter.id, before: copy(fighter), after: null });
    this.#sortTracker((order) => order);
  }

  updateFight(patch: Patch<G["fight"]>): void {
    const { fight } = this.situation;
    if (fight) this.#patch(fight.state, patch, { kind: "fight", subject: fight.id });
  }

  /** Moves the tracker, for a ruleset that keeps its own schedule. */
  giveTurn(after: Turn): void {
    const { fight } = this.situation;
    if (!fight) return;
    const before = { round: fight.round, current: fight.current };
    this.#write(fight, "round", after.round);
    this.#write(fight, "current", after.current);
    this.record?.changes.push({ kind: "turn", subject: fight.id, before, after });
  }

  /** Moves the world's clock on, for everyone in it. */
  advanceClock(seconds: number): void {
    const before = this.situation.gameTime;
    const after = before + seconds;
    this.#write(this.situation, "gameTime", after);
    this.record?.changes.push({ kind: "clock", subject: "world", before, after });
  }

  /** Puts every snapshot back as it was. The recorded changes stay. */
  revert(): void {
    this.#log.unwindTo(this.#start);
  }

  #sortTracker(edit: (order: readonly string[]) => readonly string[]): void {
    const { fight, fighters } = this.situation;
    if (!fight) return;
    const listed = edit(fight.order).map((id) => fighters.get(id));
    this.#write(fight, "order", byInitiative(listed.filter((fighter) => fighter !== undefined)));
  }

  #patch(data: Record<string, Json | undefined>, patch: unknown, holder: Holder | null, prefix = ""): void {
    if (!isData(patch)) return;
    for (const key in patch) {
      const after = patch[key];
      const before = data[key];
      if (after === before || after === undefined) continue;
      if (before === undefined) throw new Error(`The rules wrote to "${prefix}${key}", which is not stored.`);
      if (isData(before)) {
        this.#patch(before, after, holder, holder ? `${prefix}${key}.` : "");
      } else {
        data[key] = after;
        this.#log.add(data, key, before);
        if (holder) this.record?.changes.push({ ...holder, path: prefix + key, before, after });
      }
    }
  }

  #write<K extends string, V>(target: Record<K, V>, key: K, value: NoInfer<V>): void {
    this.#log.add(target, key, target[key]);
    target[key] = value;
  }
}

export function blankRecord(): PlayRecord {
  return { changes: [], lines: [], dice: [] };
}
