import { isMap, isScalar, isSeq, parseDocument, type YAMLMap } from "yaml";
import { lineBreaksIn, type Source } from "../source.ts";
import type { Block } from "./block.ts";
import { plain, standardised } from "./inline.ts";

/** What a vault or a site keeps about the page itself. */
const HOUSEKEEPING =
  /^(?:tags?|aliases|cssclass(?:es)?|created|updated|modified|date|layout|image|publish(?:ed)?)$/i;

/** YAML as the labelled lines and tables that it stands for. Null if it is no list of properties. */
export function propertiesIn(source: Source): Block[] | null {
  const yaml = standardised(source.text);
  const { contents, errors } = parseDocument(yaml, { schema: "failsafe", uniqueKeys: false });
  if (errors.length > 0 || !isMap(contents) || /^#{2,6} /m.test(yaml)) return null;
  return contents.items.flatMap(({ key, value }): Block[] => {
    const [label, line] = [
      wordsOf(key).replaceAll("_", " "),
      source.line + lineBreaksIn(yaml.slice(0, key?.range[0])),
    ];
    if (HOUSEKEEPING.test(label) || wordsOf(value) === "") return [];
    const records = isSeq(value) ? value.items.filter((item) => isMap(item)) : [];
    if (records.every(({ items }) => items.length < 2))
      return [{ kind: "line", line, text: `${label}: ${wordsOf(value)}` }];
    const rows = tableOf(records).map((cells) => ({ line, cells }));
    return [
      { kind: "line", line, text: `${label}:` },
      { kind: "table", line, rows },
      { kind: "rule", line },
    ];
  });
}

function tableOf(records: readonly YAMLMap[]): string[][] {
  const header = [...new Set(records.flatMap(({ items }) => items.map(({ key }) => wordsOf(key))))];
  return [header, ...records.map((record) => header.map((key) => wordsOf(record.get(key, true))))];
}

function wordsOf(node: unknown): string {
  if (isSeq(node)) return node.items.map(wordsOf).join(", ");
  if (isMap(node))
    return node.items
      .map(({ key, value }) => `${wordsOf(key).replaceAll("_", " ")} ${wordsOf(value)}`)
      .join(", ");
  return isScalar(node) ? plain(String(node.value).replaceAll("\n", " ")) : "";
}
