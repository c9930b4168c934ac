import * as v from "valibot";

/** A fault in a file that someone wrote. The message names the place and the cause. */
export class BadInput extends Error {
  constructor(place: string, cause: string) {
    super(place ? `${place}: ${cause}` : cause);
  }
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
  if (issue.expected === "never") return "this key is not known";
  if (issue.kind === "schema" && issue.input === undefined) return "this is missing";
  if (issue.type === "integer") return `expected a whole number, not ${issue.received}`;
  return issue.expected ? `expected ${issue.expected}, not ${issue.received}` : issue.message;
}
