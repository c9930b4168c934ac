import { BadInput, notOneOf } from "../../src/simulation/bad-input.ts";
import { SYSTEM } from "../build/manifest.ts";
import { codeOf, Failure, type Command } from "./command.ts";
import { COMMANDS } from "./commands.ts";

export interface Ending {
  /** 0 for success, 1 for a failure, 2 for bad input. */
  readonly status: 0 | 1 | 2;
  readonly output?: string;
  readonly message?: string;
}

const HELP = ["--help", "-h"];

export async function runCommandLine([name, ...args]: readonly string[]): Promise<Ending> {
  if (name === undefined) return { status: 2, message: overview() };
  if (name === "--version" || name === "-v") return { status: 0, output: SYSTEM.version };
  if (name === "help" || HELP.includes(name)) return { status: 0, output: overview() };
  try {
    const command = COMMANDS.find((each) => each.name === name);
    if (!command) throw notOneOf("", name, [...COMMANDS.map((each) => each.name), "--help", "--version"]);
    if (args.some((arg) => HELP.includes(arg))) return { status: 0, output: helpOn(command) };
    const warnings: string[] = [];
    const output = await command.run(args, (warning) => warnings.push(`flatline: warning: ${warning}`));
    return { status: 0, output, ...(warnings.length > 0 && { message: warnings.join("\n") }) };
  } catch (error) {
    if (error instanceof Failure) return { status: 1, message: `flatline: ${error.message}` };
    if (error instanceof BadInput) return { status: 2, message: `flatline: ${error.message}` };
    if (!(error instanceof Error && codeOf(error).startsWith("ERR_PARSE_ARGS"))) throw error;
    const [cause] = error.message.split(/\.\s/);
    return { status: 2, message: `flatline: ${cause}. See flatline ${name} --help.` };
  }
}

function overview(): string {
  const width = Math.max(...COMMANDS.map(({ name }) => name.length));
  return [
    "Usage: flatline COMMAND [OPTIONS]",
    "",
    ...COMMANDS.map(({ name, summary }) => `  ${name.padEnd(width)}  ${summary}`),
    "",
    "  -h, --help     Show this, or after a command its own help",
    "  -v, --version  Show the version",
  ].join("\n");
}

function helpOn({ name, usage, summary, details }: Command): string {
  return `Usage: flatline ${name} ${usage}\n\n${summary}.\n\n${details}`;
}
