import { chunkPlayer, type Chunk } from "../../simulation/forecast/chunks.ts";

const play = chunkPlayer();

self.addEventListener("message", ({ data }: MessageEvent<Chunk>) => {
  void play(data).then((reply) => self.postMessage(reply));
});
