#!/usr/bin/env node
import { isMainThread } from "node:worker_threads";
import { runCommandLine } from "./command-line.ts";
import { serveChunks } from "./threads.ts";

if (isMainThread) await main();
else serveChunks();

async function main(): Promise<void> {
  process.stdout.on("error", (error: NodeJS.ErrnoException) => {
    // A reader such as `head` may close the pipe early, which is no fault of ours.
    if (error.code === "EPIPE") return;
    const cause = error.code === "ENOSPC" ? "the disk is full" : error.message;
    console.error(`flatline: the output could not be written (${cause}).`);
    process.exitCode = 1;
  });

  const { status, output, message } = await runCommandLine(process.argv.slice(2));
  process.exitCode = status;
  if (output) console.log(output);
  if (message) console.error(message);
}
