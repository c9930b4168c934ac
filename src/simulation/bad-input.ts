import * as v from "valibot";
import { isData, isList } from "../rules/core/data.ts";

/** A fault in a file that someone wrote. The message names the place and the cause. */
export class BadInput extends Error {
  constructor(place: string, cause: string) {
    super(place ? `${place}: ${cause}` : cause);
  }
}

const KINDS: Readonly<Record<string, string>> = {
  Array: "a list",
  Object: "an object",
  boolean: "true or false",
  number: "a number",
  string: "text",
};

export function notOneOf(place: string, value: string, options: readonly string[]): BadInput {
  const known = options.length > 0 ? `one of ${options.join(", ")}` : "known, as there are none";
  return new BadInput(place, `${JSON.stringify(value)} is not ${known}`);
}

/** Checks outside data, and reports the first fault at its path below `place`. */
export function parse<T>(schema: v.GenericSchema<unknown, T>, input: unknown, place: string): T {
  const result = v.safeParse(schema, input, { abortEarly: true });
  if (result.success) return result.output;
  const [issue] = result.issues;
  const path = (issue.path ?? []).map(({ key }) =>
    typeof key === "number" ? `[${key}]` : `.${String(key)}`,
  );
  throw new BadInput(`${place}${path.join("")}`.replace(/^\./, ""), causeOf(issue));
}

function causeOf(issue: v.BaseIssue<unknown>): string {
  if (issue.expected === "never")
    return issue.type === "strict_tuple" ? "the list is too long" : "this key is not known";
  if (issue.kind === "schema" && issue.input === undefined) return "this is missing";
  const wanted = wantedBy(issue);
  return wanted ? `expected ${wanted}, not ${shown(issue.input)}` : issue.message;
}

function wantedBy({ type, expected, requirement }: v.BaseIssue<unknown>): string | null {
  if (type === "integer") return "a whole number";
  if (type === "finite") return "a finite number";
  if (type === "non_empty") return "something";
  if (type === "min_value") return `at least ${String(requirement)}`;
  if (type === "max_value") return `at most ${String(requirement)}`;
  if (type === "custom" || !expected) return null;
  const options = expected.replace(/^\((.*)\)$/, "$1").split(" | ");
  return options.map((option) => KINDS[option] ?? option).join(" or ");
}

function shown(value: unknown): string {
  if (isList(value)) return value.length > 5 || value.some(isData) ? "a list" : JSON.stringify(value);
  if (isData(value)) return "an object";
  return typeof value === "string" ? JSON.stringify(value) : String(value);
}
