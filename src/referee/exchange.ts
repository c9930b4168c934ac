import { isData } from "../rules/core/data.ts";
import { text } from "../rules/core/text.ts";
import { playAlone } from "./alone.ts";
import { Referee } from "./referee.ts";
import type { Reply, Request } from "./request.ts";
import type { World } from "./world.ts";

export type Message =
  | { readonly type: "request"; readonly id: string; readonly request: unknown }
  | { readonly type: "heard"; readonly id: string }
  | { readonly type: "reply"; readonly id: string; readonly reply: Reply };

/** One browser tab's connection to the others. */
export interface Connection {
  readonly user: string;
  /** Reaches every other tab. */
  emit(message: Message): void;
  gmIsConnected(): boolean;
  /** The seat is a tab's, not a user's, because one GM can have two tabs. */
  holdsSeat(): boolean;
  claimSeat(): Promise<void>;
  wait(milliseconds: number): Promise<void>;
  readonly report: (error: unknown) => void;
}

/** Milliseconds. */
export const PATIENCE = {
  /** A new referee lets the last one's writes land. */
  handover: 300,
  /** Another GM tab takes the seat when a request has gone unacknowledged this long. */
  takeover: 1500,
  /** A sender repeats its request this often, and gives up after three repeats that nobody acknowledged. */
  repeat: 2000,
} as const;

const MOST_UNHEARD = 3;
const MOST_REPEATS = 15;

class SeatLost extends Error {}

/** Carries requests to whichever tab is the referee, and makes this tab the referee when it should be. */
export class Exchange {
  #referee: Referee | null = null;
  #claim: Promise<void> | null = null;
  readonly #awaited = new Map<string, { heard: boolean; settle: (reply: Reply) => void }>();
  /** Other tabs' requests that this GM tab has seen and no referee has acknowledged. */
  readonly #watched = new Set<string>();

  constructor(
    readonly world: World,
    readonly connection: Connection,
  ) {}

  /** The newest GM tab takes the seat as it loads. */
  takeSeat(): Promise<void> {
    return (this.#claim ??= this.connection
      .claimSeat()
      .then(() => void this.#seated())
      .finally(() => (this.#claim = null)));
  }

  /** Call when any GM claims the seat. A tab that regains the seat must start afresh, with recovery. */
  seatChanged(): void {
    if (!this.connection.holdsSeat()) this.#referee = null;
  }

  async send(request: Request): Promise<Reply> {
    const { connection } = this;
    if (!connection.gmIsConnected()) return playAlone(this.world, request, connection.user);

    const awaited = { heard: false, settle: (_: Reply): void => undefined };
    const reply = new Promise<Reply>((resolve) => (awaited.settle = resolve));
    this.#awaited.set(request.id, awaited);
    try {
      for (let sent = 0, unheard = 0; unheard < MOST_UNHEARD && sent < MOST_REPEATS; sent++) {
        awaited.heard = false;
        const message: Message = { type: "request", id: request.id, request };
        if (!connection.holdsSeat()) connection.emit(message);
        this.receive(message, connection.user);
        const answer = await Promise.race([reply, connection.wait(PATIENCE.repeat)]);
        if (answer) return answer;
        unheard = awaited.heard ? 0 : unheard + 1;
      }
      return { refusal: { reason: text("referee.noAnswer") } };
    } finally {
      this.#awaited.delete(request.id);
    }
  }

  /** @param sender The user id that the server attached. */
  receive(message: unknown, sender: string): void {
    if (!isMessage(message)) return;
    if (message.type === "request") {
      if (this.world.isGm(this.connection.user))
        this.#attend(message, sender).catch((error) => this.connection.report(error));
    } else if (this.world.isGm(sender)) {
      this.#watched.delete(message.id);
      const awaited = this.#awaited.get(message.id);
      if (awaited) awaited.heard = true;
      if (message.type === "reply") awaited?.settle(message.reply);
    }
  }

  async #attend({ id, request }: Message & { type: "request" }, sender: string): Promise<void> {
    if (!this.connection.holdsSeat()) {
      this.#watched.add(id);
      await this.connection.wait(PATIENCE.takeover);
      if (!this.#watched.delete(id)) return;
      if (!this.connection.holdsSeat()) await this.takeSeat();
    }
    const referee = this.#seated();
    if (!referee) return;
    this.#tell({ type: "heard", id });
    try {
      this.#tell({ type: "reply", id, reply: await referee.submit(request, sender) });
    } catch (error) {
      // The sender repeats the request, and the new referee takes it from there.
      if (error instanceof SeatLost) return;
      const cause = error instanceof Error ? error.message : String(error);
      this.#tell({ type: "reply", id, reply: { refusal: { reason: text("referee.failed", { cause }) } } });
      throw error;
    }
  }

  #tell(message: Message): void {
    this.connection.emit(message);
    this.receive(message, this.connection.user);
  }

  #seated(): Referee | null {
    if (!this.connection.holdsSeat()) return null;
    if (this.#referee) return this.#referee;
    const isSeated = (): boolean => this.#referee === referee && this.connection.holdsSeat();
    const referee: Referee = new Referee(
      guarded(this.world, isSeated),
      this.connection.wait(PATIENCE.handover),
    );
    referee.idle.catch((error) => error instanceof SeatLost || this.connection.report(error));
    return (this.#referee = referee);
  }
}

/** The world, with the seat checked again before every decision and every write. */
function guarded(world: World, isSeated: () => boolean): World {
  const check = <Args extends unknown[], Result>(call: (...args: Args) => Result) => {
    return (...args: Args): Result => {
      if (!isSeated()) throw new SeatLost();
      return call(...args);
    };
  };
  const { card, write, save, savePassed } = world;
  return {
    ...world,
    card: check(card),
    write: check(write),
    save: check(save),
    savePassed: check(savePassed),
  };
}

function isMessage(message: unknown): message is Message {
  return isData(message) && typeof message.id === "string" && typeof message.type === "string";
}
