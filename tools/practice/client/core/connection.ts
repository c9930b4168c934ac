import * as v from "valibot";
import type { ClientMessage, ServerMessage, Welcome } from "../../shared/protocol.ts";
import { SEATS, serverMessage } from "../../shared/protocol.ts";

export const seat = SEATS.find((name) => name === new URLSearchParams(location.search).get("seat")) ?? "gm";

export const socket = new WebSocket(`ws://${location.host}/seats/${seat}`);
const tickets = new Map<number, { resolve(result: unknown): void; reject(error: Error): void }>();
const backlog: ServerMessage[] = [];
let lastTicket = 0;
let receive = (message: ServerMessage): void => void backlog.push(message);

/** What the server knew when this tab sat down. Its world is kept current from then on. */
export const session = await new Promise<Welcome>((resolve) => {
  socket.addEventListener("message", ({ data }: MessageEvent<string>) => {
    const message = v.parse(serverMessage, JSON.parse(data));
    if (message.kind === "welcome") resolve(message);
    else receive(message);
  });
});

export const generation = session.switches.generation;

/** Starts handling messages, with those that arrived while the page loaded. The result answers a ticket. */
export function listen(handle: (message: ServerMessage) => unknown): void {
  receive = (message): void => {
    const ticket = "ticket" in message ? (message.ticket ?? 0) : 0;
    const waiting = tickets.get(ticket);
    tickets.delete(ticket);
    const result = handle(message);
    if (message.kind === "refused") waiting?.reject(new Error(message.reason));
    else waiting?.resolve(result);
  };
  backlog.splice(0).forEach(receive);
}

export function send(message: ClientMessage): void {
  if (socket.readyState === WebSocket.OPEN) socket.send(JSON.stringify(message));
}

/** Sends a write and waits for its answer, which never comes if the connection has dropped. */
export function request(message: (ticket: number) => ClientMessage): Promise<unknown> {
  return new Promise((resolve, reject) => {
    tickets.set(++lastTicket, { resolve, reject });
    send(message(lastTicket));
  });
}
