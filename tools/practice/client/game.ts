import type { Data } from "../shared/data.ts";
import type { ServerMessage } from "../shared/protocol.ts";
import { generation, request, send, session } from "./core/connection.ts";
import { Hooks } from "./core/hooks.ts";
import { escapeHTML } from "./core/html.ts";
import { i18n } from "./core/i18n.ts";
import { notifications } from "./core/notifications.ts";
import { receiveSetting, settings } from "./core/settings.ts";
import { strict } from "./core/strict.ts";
import type { Combat } from "./documents/combat.ts";
import { packs } from "./documents/packs.ts";
import { receiveOperation } from "./documents/sync.ts";
import { online, type User } from "./documents/user.ts";
import {
  actors,
  combats,
  folders,
  items,
  macros,
  messages,
  scenes,
  tables,
  users,
  viewedCombat,
} from "./documents/world.ts";

type SocketListener = (payload: unknown, senderId: string) => unknown;

const listeners: { channel: string; listener: SocketListener }[] = [];

const socket = strict("game.socket", {
  emit: (channel: string, payload: unknown): void => send({ kind: "emit", channel, payload }),
  on: (channel: string, listener: SocketListener): void => void listeners.push({ channel, listener }),
});

const time = strict("game.time", {
  /** The server is on this machine, so it keeps the same time. */
  get serverTime(): number {
    return Date.now();
  },
  get worldTime(): number {
    return Number(session.world.settings["core.time"]);
  },
  async advance(seconds: number): Promise<number> {
    const value = this.worldTime + seconds;
    await request((ticket) => ({ kind: "set", ticket, key: "core.time", value }));
    return value;
  },
});

/** What exists only once the world has loaded, which is after `init`. */
export const WORLD_MEMBERS: Data = {
  users,
  actors,
  items,
  scenes,
  combats,
  messages,
  macros,
  tables,
  folders,
  packs,
};

export const game = strict(
  "game",
  {
    ready: false,
    version: generation < 14 ? "13.351" : "14.367",
    release: strict("game.release", { generation }),
    system: strict("game.system", session.manifest, { open: true }),
    modules: new Map<string, never>(),
    userId: session.userId,
    i18n,
    settings,
    socket,
    clipboard: strict("game.clipboard", {
      copyPlainText: (text: string): Promise<void> => navigator.clipboard.writeText(text),
    }),
    time,
    get user(): User | null {
      return users.get(session.userId) ?? null;
    },
    get combat(): Combat | null {
      return viewedCombat();
    },
  },
  { open: true, absent: ["dice3d", ...Object.keys(WORLD_MEMBERS)] },
);

export function receive(message: ServerMessage): unknown {
  switch (message.kind) {
    case "modified":
      return receiveOperation(message.operation, message.userId);
    case "set": {
      const before = time.worldTime;
      receiveSetting(message.key, message.value);
      const delta = time.worldTime - before;
      return delta !== 0 && Hooks.callAll("updateWorldTime", time.worldTime, delta);
    }
    case "refused":
      return notifications.error(escapeHTML(message.reason));
    case "emitted":
      for (const { channel, listener } of listeners) {
        if (channel === message.channel) listener(message.payload, message.userId);
      }
      return undefined;
    case "presence":
      if (message.active) online.add(message.userId);
      else online.delete(message.userId);
      return Hooks.callAll("userConnected", users.get(message.userId), message.active);
    default:
      return location.reload();
  }
}
