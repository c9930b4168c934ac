import type { Reply } from "../../simulation/forecast/chunks.ts";
import { MOST_USEFUL_WORKERS, Pool } from "../../simulation/forecast/pool.ts";
import { startWorker } from "../start-worker.ts";
import script from "./worker.ts?worker&url";

/** A worker for each core. A script that fails to load gives an error with no message. */
export function workerPool(): Pool {
  return new Pool(Math.min(navigator.hardwareConcurrency, MOST_USEFUL_WORKERS), (onReply, onError) => {
    const worker = startWorker(script);
    worker.addEventListener("message", ({ data }: MessageEvent<Reply>) => onReply(data));
    worker.addEventListener("error", ({ message }) => onError(new Error(message)));
    return worker;
  });
}
