import { once } from "node:events";
import { createServer, type IncomingMessage } from "node:http";
import { WebSocketServer } from "ws";
import type { Data } from "../shared/data.ts";
import { type Generation, SEATS } from "../shared/protocol.ts";
import { Room } from "./room.ts";
import { routes } from "./routes.ts";
import type { System } from "./system.ts";

export interface TableOptions {
  system: System;
  client: string;
  /** Zero takes any free port. */
  port: number;
  generation: Generation;
  /** The name of a file in fights/, or null for an empty map. */
  fight: string | null;
  /** World settings that override the fight's own. */
  settings?: Data;
}

export interface RunningTable {
  url: string;
  room: Room;
  close(): Promise<void>;
}

/** Seats have no passwords, so a page from any other site must not be able to take one. */
function isOwnPage({ headers }: IncomingMessage): boolean {
  const host = headers.host ?? "";
  return (
    /^(127\.0\.0\.1|localhost)(:\d+)?$/.test(host) &&
    (headers.origin ?? `http://${host}`) === `http://${host}`
  );
}

export async function startTable({
  system,
  client,
  port,
  generation,
  fight,
  settings = {},
}: TableOptions): Promise<RunningTable> {
  const room = new Room(system, { fight, generation, delay: 0 }, settings);
  const server = createServer(routes(system, client));
  const sockets = new WebSocketServer({ noServer: true });
  server.on("upgrade", (request, stream, head) => {
    const seat = SEATS.find((name) => request.url === `/seats/${name}`);
    if (seat && isOwnPage(request))
      sockets.handleUpgrade(request, stream, head, (tab) => room.join(tab, seat));
    else stream.end("HTTP/1.1 403 Forbidden\r\n\r\n");
  });
  await once(server.listen(port, "127.0.0.1"), "listening");

  const address = server.address();
  return {
    url: `http://127.0.0.1:${typeof address === "object" && address ? address.port : port}/`,
    room,
    async close(): Promise<void> {
      for (const socket of sockets.clients) socket.terminate();
      server.close().closeAllConnections();
      await once(server, "close");
    },
  };
}
