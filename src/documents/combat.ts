import { holdsSeat, send } from "../foundry/socket.ts";
import { warn } from "../foundry/words.ts";
import { WORLD } from "../foundry/world.ts";
import { commonRuleset } from "../referee/authorise.ts";
import { dueMoments, type Tracker } from "../referee/passed.ts";
import type { RequestBody } from "../referee/request.ts";
import { copy, isData, merge, type Data } from "../rules/core/data.ts";
import type { Change, Turn } from "../rules/core/outcome.ts";
import { Refused } from "../rules/core/refusal.ts";
import type { Ruleset } from "../rules/core/ruleset.ts";
import { initialData } from "../rules/core/shape.ts";
import type { Fight } from "../rules/core/situation.ts";
import { text } from "../rules/core/text.ts";
import { systemPatch } from "./system-patch.ts";

/** The tracker. It tells the Referee what happens, and a ruleset with its own schedule moves it. */
export class FlatlineCombat extends Combat {
  /** Settles when the Referee has followed the tracker's latest move, if this tab is the Referee. */
  #following: Promise<unknown> | undefined;

  /** The UUIDs of the Flatline actors in it, in its order. */
  get fighters(): string[] {
    return [...new Set(this.turns.flatMap(({ actor }) => (actor?.ruleset ? actor.uuid : [])))];
  }

  get ruleset(): Ruleset | undefined {
    return this.turns.find(({ actor }) => actor?.ruleset)?.actor?.ruleset;
  }

  combatantOf(uuid: string): Combatant.Implementation | undefined {
    const tokenId = /\.Token\.(\w+)/.exec(uuid)?.[1];
    const matches = (each: Combatant.Implementation): boolean =>
      tokenId ? each.tokenId === tokenId : uuid.endsWith(`.${each.actorId}`);
    return this.combatants.find((each) => matches(each) && each.actor?.uuid === uuid);
  }

  toFight(ruleset: Ruleset): Fight {
    const stored = this.getFlag("flatline", "state");
    const state = copy(merge<Data>(initialData(ruleset.fightState), isData(stored) ? stored : {}));
    return {
      id: this.id ?? "",
      round: this.round,
      current: this.combatant?.actor?.uuid ?? null,
      order: this.fighters,
      state,
    };
  }

  toTracker(): Tracker {
    const rows: string[] = [];
    for (const { id, actor } of this.turns)
      rows.push(actor?.ruleset && !rows.includes(actor.uuid) ? actor.uuid : (id ?? ""));
    const unrolled = this.turns.some(({ initiative }) => initiative === null);
    return { round: this.round, turn: this.turn, rows, unrolled };
  }

  /** Foundry forgets a token's last movement as its turn starts, but only if a GM is there at the time. */
  async forgetMissedMovement(): Promise<void> {
    if (!this.started || !game.user.isActiveGM || this.ruleset?.schedule !== "tracker") return;
    const due = [...dueMoments(WORLD.passed(this.id ?? ""), this.toTracker())];
    if (due.some(({ kind }) => kind === "turnStart")) await this.combatant?.token?.clearMovementHistory();
  }

  /** Writes the Referee's changes to the tracker. */
  async commit(changes: readonly Change[]): Promise<void> {
    const current = this.combatant?.actor?.uuid ?? null;
    const initiatives = changes.flatMap((change) => {
      const _id = change.kind === "initiative" && this.combatantOf(change.subject)?.id;
      return _id ? { _id, initiative: change.after } : [];
    });
    if (initiatives.length > 0)
      await this.updateEmbeddedDocuments("Combatant", initiatives, { turnEvents: false });

    const state = changes.filter((change) => change.kind === "fight");
    if (state.length > 0) await this.setFlag("flatline", "state", systemPatch(state));

    const turn = changes.find((change) => change.kind === "turn");
    if (turn) await this.#moveTo(turn.after, true);
    // The tracker remembers a row, and new initiatives must not hand the turn to whoever now stands in it.
    else if (this.started && initiatives.length > 0)
      await this.#moveTo({ round: this.round, current }, false);
  }

  async #moveTo({ round, current }: Turn, turnEvents: boolean): Promise<void> {
    const row = this.toTracker().rows.indexOf(current ?? "");
    const turn = row < 0 ? null : row;
    if (round === this.round && turn === this.turn) return;
    const worldTime = { delta: (round - this.round) * CONFIG.time.roundTime };
    if (turnEvents) this.#announce(round, turn, worldTime.delta);
    await this.update({ round, turn }, { turnEvents, worldTime });
  }

  /** Foundry calls these hooks from its own buttons, which a ruleset that moves the tracker goes around. */
  #announce(round: number, turn: number | null, advanceTime: number): void {
    const isBack = round === this.round ? (turn ?? -1) < (this.turn ?? -1) : round < this.round;
    const options = { advanceTime, direction: isBack ? -1 : 1 };
    if (round !== this.round) Hooks.callAll("combatRound", this, { round, turn }, options);
    else if (turn !== null) Hooks.callAll("combatTurn", this, { round, turn }, options);
  }

  override async rollInitiative(ids: string | string[]): Promise<this> {
    const actors = [ids].flat().map((id) => this.combatants.get(id)?.actor);
    const fighters = [...new Set(actors.flatMap((actor) => (actor?.ruleset ? actor.uuid : [])))];
    if (fighters.length > 0) await this.#tell({ kind: "initiative", fighters });
    return this;
  }

  override async startCombat(): Promise<this> {
    try {
      if (this.ruleset) commonRuleset(WORLD, this.fighters);
    } catch (error) {
      if (!(error instanceof Refused)) throw error;
      warn(error.refusal.reason);
      return this;
    }
    await super.startCombat();
    if (this.#hasOwnSchedule) await this.#tell({ kind: "fightStart" });
    return this;
  }

  override async nextTurn(): Promise<this> {
    if (!this.#hasOwnSchedule) return this.#followed(super.nextTurn());
    await this.#tell({ kind: "next" });
    return this;
  }

  override async previousTurn(): Promise<this> {
    return this.#hasOwnSchedule ? this.#stepBack("turn") : this.#followed(super.previousTurn());
  }

  override async nextRound(): Promise<this> {
    return this.#hasOwnSchedule ? this.#cannotJump() : this.#followed(super.nextRound());
  }

  override async previousRound(): Promise<this> {
    return this.#hasOwnSchedule ? this.#stepBack("round") : this.#followed(super.previousRound());
  }

  // Whatever moves the tracker or changes its rows, the Referee follows it.

  protected override _onUpdate(...args: Parameters<Combat["_onUpdate"]>): void {
    const [changed] = args;
    // First, so that this request, which shows the Referee's warnings, is ahead of the turn events' own.
    if ("round" in changed || "turn" in changed) this.#follow();
    super._onUpdate(...args);
  }

  protected override _onUpdateDescendantDocuments(...args: Combat.OnUpdateDescendantDocumentsArgs): void {
    super._onUpdateDescendantDocuments(...args);
    this.#follow();
  }

  protected override _onDeleteDescendantDocuments(...args: Combat.OnDeleteDescendantDocumentsArgs): void {
    super._onDeleteDescendantDocuments(...args);
    this.#follow();
  }

  // Foundry awaits these four on one GM's client, so a turn has ended before its movement is forgotten.

  protected override async _onStartRound(context: Combat.RoundEventContext): Promise<void> {
    await super._onStartRound(context);
    await this.#catchUp();
  }

  protected override async _onStartTurn(
    combatant: Combatant.Implementation,
    context: Combat.TurnEventContext,
  ): Promise<void> {
    await super._onStartTurn(combatant, context);
    await this.#catchUp();
  }

  protected override async _onEndTurn(
    combatant: Combatant.Implementation,
    context: Combat.TurnEventContext,
  ): Promise<void> {
    await super._onEndTurn(combatant, context);
    await this.#catchUp();
  }

  protected override async _onEndRound(context: Combat.RoundEventContext): Promise<void> {
    await super._onEndRound(context);
    await this.#catchUp();
  }

  protected override async _preDelete(...args: Parameters<Combat["_preDelete"]>): Promise<boolean | void> {
    if ((await super._preDelete(...args)) === false) return false;
    if (this.started && this.ruleset) await this.#tell({ kind: "fightEnd" });
  }

  get #hasOwnSchedule(): boolean {
    return this.ruleset?.schedule === "own";
  }

  #follow(): void {
    if (holdsSeat() && this.ruleset)
      this.#following = send({ kind: "tracker", fight: this.id ?? "" }, { open: true });
  }

  async #followed(move: Promise<unknown>): Promise<this> {
    await move;
    await this.#following;
    return this;
  }

  async #stepBack(back: "turn" | "round"): Promise<this> {
    await send({ kind: "tracker", fight: this.id ?? "", back }, { open: true });
    return this;
  }

  #cannotJump(): this {
    warn(text("tracker.ownSchedule"));
    return this;
  }

  async #catchUp(): Promise<void> {
    if (this.started && this.ruleset?.schedule === "tracker")
      await send({ kind: "tracker", fight: this.id ?? "" }, { open: true, quiet: true });
  }

  async #tell(event: RequestBody<"event">["event"]): Promise<void> {
    await send({ kind: "event", fight: this.id ?? "", event }, { open: event.kind !== "initiative" });
  }
}
