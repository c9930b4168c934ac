import { fileURLToPath } from "node:url";
import { parentPort, Worker } from "node:worker_threads";
import { chunkPlayer } from "../../src/simulation/forecast/chunks.ts";
import { Pool, type StartWorker } from "../../src/simulation/forecast/pool.ts";

/** Node cannot start a thread from TypeScript, so until this file is bundled everything runs on one. */
const IS_BUNDLED = !import.meta.url.endsWith(".ts");

export function threadPool(threads: number): Pool {
  return threads > 1 && IS_BUNDLED ? new Pool(threads, startThread) : new Pool(1, onThisThread);
}

/** A thread runs the bundle that this file is part of, whose entry then calls `serveChunks`. */
export const startThread: StartWorker = (onReply, onError) =>
  new Worker(fileURLToPath(import.meta.url)).on("message", onReply).on("error", onError);

export function serveChunks(): void {
  parentPort?.on(
    "message",
    chunkPlayer((reply) => parentPort?.postMessage(reply)),
  );
}

const onThisThread: StartWorker = (onReply) => ({
  postMessage: chunkPlayer(onReply),
  terminate: () => undefined,
});
