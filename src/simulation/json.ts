import { BadInput } from "./bad-input.ts";

/** How much text V8 quotes on each side of a character that it did not expect. */
const QUOTED = 10;

/** `JSON.parse`, but a fault is placed by line and column, and a repeated key is one too. */
export function parseJson(text: string): unknown {
  if (text.trim() === "") throw new BadInput("", "it is empty");
  try {
    const data: unknown = JSON.parse(text);
    requireSingleKeys(text);
    return data;
  } catch (error) {
    throw error instanceof SyntaxError ? located(error.message, text) : error;
  }
}

function located(message: string, text: string): BadInput {
  const fault = (at: number | null, cause: string): BadInput =>
    new BadInput(at === null ? "" : placeOf(at, text), `this is not valid JSON (${cause})`);

  const [, cause, position] = /^(.*?)(?: in JSON)? at position (\d+)/.exec(message) ?? [];
  if (cause) return fault(Number(position), cause);
  const [, token, cut, quote] = /^Unexpected token '(.)', (\.{3})?"(.*)"/s.exec(message) ?? [];
  if (!token || !quote) return fault(message.includes("end of JSON") ? text.trimEnd().length : null, message);
  const at = text.indexOf(quote) + (cut ? QUOTED : quote.indexOf(token));
  return fault(at, `Unexpected ${JSON.stringify(token)}`);
}

/** `JSON.parse` keeps only the last of two equal keys, which would lose a copied fighter without a word. */
function requireSingleKeys(json: string): void {
  const objects: Set<string>[] = [];
  for (const { 0: token, 1: key, 2: colon, index } of json.matchAll(/[{}]|("(?:[^"\\]|\\.)*")(\s*:)?/g)) {
    if (token === "{") objects.push(new Set());
    if (token === "}") objects.pop();
    if (!key || !colon) continue;
    if (objects.at(-1)?.has(key)) throw new BadInput(placeOf(index, json), `${key} is given twice`);
    objects.at(-1)?.add(key);
  }
}

function placeOf(index: number, text: string): string {
  const lines = text.slice(0, index).split(/\r\n?|\n/);
  return `line ${lines.length}, column ${(lines.at(-1)?.length ?? 0) + 1}`;
}
