import { setTimeout as sleep } from "node:timers/promises";
import * as v from "valibot";
import type { WebSocket } from "ws";
import { cloneData, type Data, getProperty, merge, messageOf } from "../shared/data.ts";
import type {
  ClientMessage,
  Operation,
  Seat,
  ServerMessage,
  Switches,
  Welcome,
  World,
} from "../shared/protocol.ts";
import { clientMessage, USER_IDS } from "../shared/protocol.ts";
import { applyOperation } from "../shared/store.ts";
import { EMPTY_MAP, type Fight, fightIds, readFight } from "./fight.ts";
import { authorise } from "./permissions.ts";
import type { System } from "./system.ts";
import { buildWorld } from "./world.ts";

interface Tab {
  socket: WebSocket;
  userId: string;
  inbox: Promise<void>;
  writesLeft: number;
  isLast?: (write: Operation) => boolean;
}

function titleOf(id: string): string {
  try {
    return readFight(id).title;
  } catch {
    // Picking a broken fight reports its fault; it must not keep the others from loading.
    return id;
  }
}

/** Foundry's server dates every write and makes a creator an owner, so what is read back is never quite what was sent. */
function stamp({ action, documentName, parentUuid, entries }: Operation, userId: string): void {
  if (action === "delete" || (documentName !== "Item" && parentUuid !== null)) return;
  const now = Date.now();
  for (const entry of entries) {
    merge(entry, { _stats: { modifiedTime: now, lastModifiedBy: userId } });
    if (action === "create") merge(entry, { _stats: { createdTime: now }, ownership: { [userId]: 3 } });
  }
}

/** One world and the browser tabs seated at it. */
export class Room {
  readonly #system: System;
  readonly #tabs = new Set<Tab>();
  readonly #lastWrites = new Map<Seat, Tab["isLast"]>();
  #switches: Switches;
  #fight: Fight;
  #world: World;

  constructor(system: System, switches: Switches, settings: Data) {
    this.#system = system;
    this.#switches = switches;
    this.#fight = switches.fight === null ? EMPTY_MAP : readFight(switches.fight);
    this.#world = buildWorld(this.#fight, system);
    Object.assign(this.#world.settings, settings);
  }

  /** Puts saved documents into the world as they are, as restoring a backup does. Tabs see them when they load. */
  restore(documents: Data): void {
    Object.assign(this.#world.documents, cloneData(documents));
  }

  /** Holds every message from a browser for this many milliseconds, in order. */
  setDelay(delay: number): void {
    this.#switches = { ...this.#switches, delay };
  }

  /** Cuts off a seat's tabs: now, or once each has made some more document writes. */
  disconnect(seat: Seat, { afterWrites = 0 }: { afterWrites?: number } = {}): void {
    for (const tab of this.#tabs) {
      if (tab.userId !== USER_IDS[seat]) continue;
      tab.writesLeft = afterWrites;
      if (afterWrites === 0) this.#leave(tab);
    }
  }

  /** Cuts off the next tab that takes this seat, once it has made a write of some kind. */
  disconnectNext(seat: Seat, isLast: Tab["isLast"]): void {
    this.#lastWrites.set(seat, isLast);
  }

  join(socket: WebSocket, seat: Seat): void {
    const isLast = this.#lastWrites.get(seat);
    const tab: Tab = {
      socket,
      userId: USER_IDS[seat],
      inbox: Promise.resolve(),
      writesLeft: Infinity,
      isLast,
    };
    this.#lastWrites.delete(seat);
    if (!this.#isOnline(tab.userId)) this.#broadcast({ kind: "presence", userId: tab.userId, active: true });
    this.#tabs.add(tab);
    this.#send(tab, this.#welcome(tab.userId));
    socket.on("error", () => this.#leave(tab));
    socket.on("close", () => this.#leave(tab));
    socket.on("message", (text: Buffer) => {
      const arrival = this.#switches.delay > 0 ? sleep(this.#switches.delay) : undefined;
      tab.inbox = tab.inbox.then(() => arrival).then(() => this.#receive(tab, text.toString()));
    });
  }

  #leave(tab: Tab): void {
    if (!this.#tabs.delete(tab)) return;
    tab.socket.close();
    if (!this.#isOnline(tab.userId)) this.#broadcast({ kind: "presence", userId: tab.userId, active: false });
  }

  #isOnline(userId: string): boolean {
    return [...this.#tabs].some((tab) => tab.userId === userId);
  }

  #welcome(userId: string): Welcome {
    const indexes = [...this.#system.packs].map(
      ([pack, documents]) =>
        [pack, documents.map(({ _id, name, type, img }) => ({ _id, name, type, img }))] as const,
    );
    return {
      kind: "welcome",
      userId,
      online: [...this.#tabs].map((tab) => tab.userId),
      manifest: this.#system.manifest,
      world: this.#world,
      indexes: Object.fromEntries(indexes),
      switches: this.#switches,
      fights: fightIds().map((id) => ({ id, title: titleOf(id) })),
      hint: this.#fight.hint,
      firstSheet: this.#fight.sheet ?? null,
    };
  }

  #receive(tab: Tab, text: string): void {
    if (!this.#tabs.has(tab)) return;
    let ticket: number | undefined;
    try {
      const message = v.parse(clientMessage, JSON.parse(text));
      if ("ticket" in message) ticket = message.ticket;
      this.#handle(tab, message);
    } catch (error) {
      this.#send(tab, { kind: "refused", ticket, reason: messageOf(error) });
    }
  }

  #handle(tab: Tab, message: ClientMessage): void {
    const { userId } = tab;
    switch (message.kind) {
      case "modify": {
        const { operation, ticket } = message;
        authorise(this.#world.documents, operation, userId);
        stamp(operation, userId);
        applyOperation(this.#world.documents, operation);
        this.#advanceTime(Number(getProperty(operation.options, "worldTime.delta") ?? 0));
        this.#broadcast({ kind: "modified", userId, operation }, tab);
        tab.writesLeft -= 1;
        if (tab.writesLeft === 0 || tab.isLast?.(operation)) this.#leave(tab);
        else this.#send(tab, { kind: "modified", userId, operation, ticket });
        return;
      }
      case "set":
        if (userId !== USER_IDS.gm) {
          throw new Error(`Only a Gamemaster may change the setting ${message.key}.`);
        }
        this.#world.settings[message.key] = message.value;
        this.#broadcast({ ...message, ticket: undefined }, tab);
        this.#send(tab, message);
        return;
      case "emit": {
        const { id, socket } = this.#system.manifest;
        if (socket && message.channel === `system.${id}`) {
          this.#broadcast({ ...message, kind: "emitted", userId }, tab);
        }
        return;
      }
      case "switch":
        this.#switch(message.switches);
    }
  }

  #advanceTime(seconds: number): void {
    if (seconds === 0) return;
    const value = Number(this.#world.settings["core.time"]) + seconds;
    this.#world.settings["core.time"] = value;
    this.#broadcast({ kind: "set", key: "core.time", value });
  }

  #switch({ fight, generation, delay }: Partial<Switches>): void {
    if (delay !== undefined) this.setDelay(delay);
    if (generation !== undefined) this.#switches = { ...this.#switches, generation };
    if (fight !== undefined) {
      const next = fight === null ? EMPTY_MAP : readFight(fight);
      this.#world = buildWorld(next, this.#system);
      this.#fight = next;
      this.#switches = { ...this.#switches, fight };
    }
    if (fight === undefined && generation === undefined) return;
    this.#broadcast({ kind: "reload" });
    // A write still in flight belongs to the world that has just gone.
    this.#tabs.clear();
  }

  #send(tab: Tab, message: ServerMessage): void {
    tab.socket.send(JSON.stringify(message));
  }

  #broadcast(message: ServerMessage, except?: Tab): void {
    for (const tab of this.#tabs) if (tab !== except) this.#send(tab, message);
  }
}
