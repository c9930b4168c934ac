import { say } from "../../foundry/words.ts";
import { text, type Word } from "../../rules/core/text.ts";

/** How one check went. */
export interface Finding {
  readonly name: string;
  readonly passed: boolean;
  /** What it saw, or why it failed. */
  readonly detail: string;
  readonly stack?: string;
}

/** A check that ran, and saw the wrong thing. Its message says all there is to say. */
class Failure extends Error {}

export function fail(reason: Word): never {
  throw new Failure(say(reason));
}

/** Runs a check, which gives what it saw or throws. */
export async function findingOf(name: Word, check: () => Promise<Word>): Promise<Finding> {
  try {
    return { name: say(name), passed: true, detail: say(await check()) };
  } catch (error) {
    const failed = { name: say(name), passed: false };
    if (!(error instanceof Error)) return { ...failed, detail: String(error) };
    return { ...failed, detail: error.message, stack: error instanceof Failure ? undefined : error.stack };
  }
}

/** Plain text for a bug report. The server's address is struck from it, since a stack trace would give it away. */
export function reportOf(findings: readonly Finding[]): string {
  const modules = [...game.modules.values()]
    .filter(({ active }) => active)
    .map(({ id, version }) => `${id} ${version}`);
  const lines = [
    text("selfCheck.report.versions", { system: game.system.version, foundry: game.version }),
    text("selfCheck.report.browser", { browser: navigator.userAgent }),
    modules.length > 0 ? text("selfCheck.report.modules", { modules }) : text("selfCheck.report.noModules"),
    "",
    ...findings.flatMap(({ name, passed, detail, stack }) => [
      text(passed ? "selfCheck.report.passed" : "selfCheck.report.failed", { name, detail }),
      ...(stack ? [stack] : []),
    ]),
  ];
  return lines.map(say).join("\n").replaceAll(location.origin, "");
}
