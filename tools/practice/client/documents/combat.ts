import { type Data, dataOf, listOf } from "../../shared/data.ts";
import type { DocumentName, Operation } from "../../shared/protocol.ts";
import { applyOperation } from "../../shared/store.ts";
import type { Collection } from "../core/collection.ts";
import { CONFIG } from "../core/config.ts";
import { Hooks } from "../core/hooks.ts";
import { unimplemented } from "../core/strict.ts";
import type { Schema } from "../data/fields.ts";
import type { Combatant } from "./combatant.ts";
import { ClientDocument } from "./document.ts";
import type { Scene } from "./scene.ts";
import * as field from "./schema.ts";
import { currentUser, scenes } from "./world.ts";

interface Moment {
  round: number;
  turn: number | null;
}

export class Combat extends ClientDocument {
  static override documentName: DocumentName = "Combat";
  static override embedded: DocumentName[] = ["Combatant"];
  declare readonly combatants: Collection<Combatant>;
  declare active: boolean;
  declare round: number;
  declare turn: number | null;
  declare turns: Combatant[];
  declare current: Moment | undefined;

  static override defineSchema(): Schema {
    return {
      ...super.defineSchema(),
      ...field.typed("base"),
      scene: field.id(),
      active: field.flag(),
      round: field.number(),
      turn: field.optionalNumber(),
    };
  }

  protected override initialValues({ scene: _scene, ...source }: Data): Data {
    return source;
  }

  get scene(): Scene | null {
    return scenes.get(String(this._source.scene)) ?? null;
  }

  get started(): boolean {
    return this.round > 0;
  }

  get combatant(): Combatant | undefined {
    return this.turn === null ? undefined : this.turns[this.turn];
  }

  override prepareDerivedData(): void {
    this.setupTurns();
    this.current ??= this.moment();
  }

  /** The comparison is called without `this`, as it is believed to be in Foundry. */
  setupTurns(): Combatant[] {
    return (this.turns = this.combatants.contents.sort(this._sortCombatants));
  }

  protected _sortCombatants(this: void, a: Combatant, b: Combatant): number {
    return (b.initiative ?? -Infinity) - (a.initiative ?? -Infinity) || (a.id > b.id ? 1 : -1);
  }

  rollInitiative(_ids: string[], _options?: Data): Promise<unknown> {
    return unimplemented("Foundry's own initiative formula");
  }

  rollAll(options?: Data): Promise<unknown> {
    return this.rollInitiative(
      this.unrolled().map(({ id }) => id),
      options,
    );
  }

  async setInitiative(id: string, initiative: number | null): Promise<void> {
    await this.updateEmbeddedDocuments("Combatant", [{ _id: id, initiative }]);
  }

  startCombat(): Promise<this> {
    return this.advance("combatStart", { round: 1, turn: 0 }, 0);
  }

  nextTurn(): Promise<this> {
    const turn = (this.turn ?? -1) + 1;
    if (!this.started || turn >= this.turns.length) return this.nextRound();
    return this.advance("combatTurn", { round: this.round, turn }, 0);
  }

  previousTurn(): Promise<this> {
    if (!this.started) return Promise.resolve(this);
    return this.turn
      ? this.advance("combatTurn", { round: this.round, turn: this.turn - 1 }, 0)
      : this.previousRound();
  }

  nextRound(): Promise<this> {
    return this.advance("combatRound", { round: this.round + 1, turn: 0 }, this.started ? 1 : 0);
  }

  previousRound(): Promise<this> {
    const round = Math.max(0, this.round - 1);
    const turn = round === 0 ? null : this.turns.length - 1;
    return this.advance("combatRound", { round, turn }, round === 0 ? 0 : -1);
  }

  /** A change to the order keeps the turn with the combatant who has it, or else hands it to the next. */
  override amendOperation(operation: Operation): void {
    if (!this.combatant || this.turn === null || operation.options.turnEvents === false) return;
    const preview = { combats: [this.toObject()] };
    applyOperation(preview, operation);
    const combat = new this.constructor(listOf(preview.combats)[0]);
    if (!(combat instanceof Combat)) return;
    const heir = this.turns.slice(this.turn).find(({ id }) => combat.combatants.has(id));
    operation.options.combatTurn ??= Math.max(
      0,
      combat.turns.findIndex(({ id }) => id === heir?.id),
    );
    if (heir !== this.combatant) operation.options.handsOn = true;
    if (!heir && this.started) operation.options.combatRound = this.round + 1;
  }

  override _onUpdate(changes: Data, options: Data, userId: string): void {
    super._onUpdate(changes, options, userId);
    if (!("round" in changes || "turn" in changes)) return;
    const [from, to] = [this.current ?? this.moment(), this.moment()];
    this.current = to;
    if (options.turnEvents !== false && currentUser().isActiveGM) void this.runTurnEvents(from, to);
  }

  override _onCreateDescendantDocuments(): void {
    this.current = this.moment();
  }

  override _onUpdateDescendantDocuments(): void {
    this.current = this.moment();
  }

  override _onDeleteDescendantDocuments(...[, , , , options]: unknown[]): void {
    this.current = this.moment();
    const { handsOn, combatRound } = dataOf(options);
    if (handsOn && this.started && currentUser().isActiveGM) void this.handOn(combatRound !== undefined);
  }

  protected async _onEndTurn(_combatant: Combatant, _context: Data): Promise<void> {}

  protected async _onEndRound(_context: Data): Promise<void> {}

  protected async _onStartRound(_context: Data): Promise<void> {}

  protected async _onStartTurn(_combatant: Combatant, _context: Data): Promise<void> {}

  protected async _clearMovementHistoryOnStartTurn(combatant: Combatant, _context: Data): Promise<void> {
    await combatant.token?.clearMovementHistory();
  }

  private moment(): Moment {
    return { round: this.round, turn: this.turn };
  }

  private unrolled(): Combatant[] {
    return this.combatants.filter(({ isOwner, initiative }) => isOwner && initiative === null);
  }

  private async advance(hook: string, changes: Data, rounds: number): Promise<this> {
    Hooks.callAll(hook, this, changes, {});
    await this.update(changes, { worldTime: { delta: rounds * CONFIG.time.roundTime } });
    return this;
  }

  /** The turn of a deleted combatant never ends, and the next one's starts. */
  private async handOn(isNewRound: boolean): Promise<void> {
    const { round, turn, combatant } = this;
    if (isNewRound) {
      await this._onEndRound({ round: round - 1, skipped: false });
      await this._onStartRound({ round, skipped: false });
    }
    if (combatant) await this.startTurn(combatant, { round, turn, skipped: false });
  }

  private async startTurn(combatant: Combatant, context: Data): Promise<void> {
    await this._onStartTurn(combatant, context);
    await this._clearMovementHistoryOnStartTurn(combatant, context);
  }

  /** Walks forward one turn at a time, so that skipped turns get their events. Stepping back fires none. */
  private async runTurnEvents(from: Moment, to: Moment): Promise<void> {
    const turns = [...this.turns];
    const last = to.turn ?? 0;
    let round = from.round;
    let turn = from.turn ?? -1;
    let skipped = false;
    while (round < to.round || (round === to.round && round > 0 && turn < last)) {
      const ending = round > 0 ? turns[turn] : undefined;
      if (ending) await this._onEndTurn(ending, { round, turn, skipped });
      turn += 1;
      if (round === 0 || (turn >= turns.length && round < to.round)) {
        if (round > 0) await this._onEndRound({ round, skipped: round > from.round });
        [round, turn] = [round + 1, 0];
        await this._onStartRound({ round, skipped: round < to.round });
      }
      skipped = round < to.round || turn < last;
      const starting = turns[turn];
      if (starting) await this.startTurn(starting, { round, turn, skipped });
    }
  }
}
