import { chunkPlayer, type Chunk } from "../../simulation/forecast/chunks.ts";

const play = chunkPlayer((reply) => self.postMessage(reply));

self.addEventListener("message", ({ data }: MessageEvent<Chunk>) => play(data));
