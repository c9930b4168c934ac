import { BadInput } from "../../src/simulation/bad-input.ts";

/** Says something on standard error, and lets the command carry on. */
export type Warn = (message: string) => void;

/** One word of the command line, such as `replay`. */
export interface Command {
  readonly name: string;
  /** What follows the name, for the help. */
  readonly usage: string;
  readonly summary: string;
  /** The rest of `flatline <name> --help`. */
  readonly details: string;
  /** Returns what goes to standard output. Bad input is thrown as `BadInput`. */
  run(args: string[], warn: Warn): string | Promise<string>;
}

/** The command could not do its job, through no fault in its input. */
export class Failure extends Error {}

export function oneFile([file, ...others]: readonly string[]): string {
  if (!file) throw new BadInput("", "name a file to read, or - for standard input");
  if (others.length > 0) throw new BadInput("", `one file can be read, not ${others.length + 1}`);
  return file;
}

/** Node's code for an error, such as `ENOENT`. */
export function codeOf(error: unknown): string {
  return error instanceof Error && "code" in error ? String(error.code) : "";
}
