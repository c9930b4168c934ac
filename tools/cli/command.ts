/** One word of the command line, such as `replay`. */
export interface Command {
  readonly name: string;
  /** What follows the name, for the help. */
  readonly usage: string;
  readonly summary: string;
  /** Returns what goes to standard output. Bad input is thrown as `BadInput`. */
  run(args: string[]): string | Promise<string>;
}
