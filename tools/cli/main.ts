#!/usr/bin/env node
import { runCommandLine } from "./command-line.ts";

// A reader such as `head` may close the pipe early, which is no fault of ours.
process.stdout.on("error", (error: NodeJS.ErrnoException) => {
  if (error.code !== "EPIPE") throw error;
});

const { status, output, message } = await runCommandLine(process.argv.slice(2));
if (output) console.log(output);
if (message) console.error(message);
process.exitCode = status;
