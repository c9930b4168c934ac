import { Exchange } from "../referee/exchange.ts";
import type { Reply, RequestBody } from "../referee/request.ts";
import { text } from "../rules/core/text.ts";
import { isNewerWorld, NEWER_WORLD, upgradeWorld } from "./data-format.ts";
import { chosenPrivacy } from "./generation.ts";
import { once } from "./once.ts";
import { withoutHiddenNames } from "./secrets.ts";
import { pickedTokens, viewedScene } from "./tokens.ts";
import { inform, warn } from "./words.ts";
import { WORLD } from "./world.ts";

const CHANNEL = "system.flatline";

const tab = foundry.utils.randomID();

let exchange: Exchange | undefined;

/**
 * The seat is the tab with the highest claim. Each GM keeps their claim on their own User, which an assistant may
 * write even when they may not change the world's settings.
 */
function seat(): { readonly tab: string; readonly claim: number } {
  const claims = game.users
    .filter((user) => user.isGM)
    .flatMap((user) => user.getFlag("flatline", "seat") ?? []);
  return claims.sort((a, b) => b.claim - a.claim || (a.tab < b.tab ? -1 : 1))[0] ?? { tab: "", claim: 0 };
}

export function holdsSeat(): boolean {
  return game.user.isGM && seat().tab === tab;
}

export function seatChanged(): void {
  exchange?.seatChanged();
}

/** Starts listening. A GM's tab first migrates the world, and then takes the referee's seat. */
export const openSocket = once(open);

export interface SendOptions {
  /** Leave a refusal to the caller, instead of showing it as a warning. */
  readonly quiet?: boolean;
  /** Make it public whatever the user's chat mode, as the tracker's own events are. */
  readonly open?: boolean;
  /** Where it happens, when that is not the scene and the tokens that this user is looking at. */
  readonly scene?: string | null;
  readonly tokens?: string[];
}

/** Sends a request to the Referee, and settles when its card is saved or it is refused. */
export async function send(wish: RequestBody, options: SendOptions = {}): Promise<Reply> {
  const { quiet, open, scene = viewedScene(), tokens = pickedTokens() } = options;
  const privacy = open ? "public" : chosenPrivacy();
  const request = {
    id: foundry.utils.randomID(),
    privacy,
    scene,
    ...(tokens.length > 0 && { tokens }),
    wish,
  };
  if (!Hooks.call("flatline.preRequest", request)) return { refusal: { reason: text("referee.vetoed") } };
  const reply = isNewerWorld()
    ? { refusal: { reason: NEWER_WORLD } }
    : await (await openSocket()).send(request);
  if (!("refusal" in reply)) {
    if (!game.user.isGM && WORLD.card(reply.card ?? "")?.state === "held") inform(text("hand.withTheGm"));
    return reply;
  }
  const refusal = { ...reply.refusal, reason: withoutHiddenNames(reply.refusal.reason) };
  if (!quiet) warn(refusal.reason);
  return { ...reply, refusal };
}

async function open(): Promise<Exchange> {
  const opened = new Exchange(WORLD, {
    user: game.user.id,
    emit: (message): void => void game.socket.emit(CHANNEL, message),
    gmIsConnected: (): boolean => !!game.users.activeGM,
    holdsSeat,
    claimSeat: async (): Promise<void> =>
      void (await game.user.setFlag("flatline", "seat", { tab, claim: seat().claim + 1 })),
    wait: (milliseconds): Promise<void> => new Promise((resolve) => setTimeout(resolve, milliseconds)),
    report: (error): void => console.error("Flatline | The Referee failed.", error),
  });
  await upgradeWorld().catch(opened.connection.report);
  if (isNewerWorld()) return opened;
  exchange = opened;
  game.socket.on(CHANNEL, (message: unknown, sender: string) => opened.receive(message, sender));
  if (game.user.isGM) await opened.takeSeat().catch(opened.connection.report);
  return opened;
}
