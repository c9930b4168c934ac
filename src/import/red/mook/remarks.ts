import { text, type Text } from "../../../rules/core/text.ts";
import { atLine, quote, type Source } from "../../source.ts";
import type { Figure } from "../vocabulary.ts";

/** Something for the GM to check, under a key of `import.remark`. */
export interface Remark {
  readonly key: string;
  readonly data?: Text["data"];
  readonly source?: Source;
  /** The figure that it failed to state. */
  readonly about?: Figure | "sp";
}

/** These change no roll, so they come last, in this order. */
const MINOR = ["unread", "unplaced", "foreign", "invented", "partly", "serious", "tooMany", "tooLong"];

/** More of one kind than this become one remark, which quotes as many. */
const MOST_ALIKE = 3;

/**
 * A short list with what changes a roll first.
 * @param usedFor The value that a figure has in the end.
 */
export function worded(
  remarks: readonly Remark[],
  usedFor: (about: Figure | "sp") => Text | undefined,
): Text[] {
  const kinds = new Map<string, Remark[]>();
  // One statement may fail for the head and the body alike.
  for (const remark of new Map(remarks.map((each) => [JSON.stringify(each), each])).values()) {
    if (!kinds.has(remark.key)) kinds.set(remark.key, []);
    kinds.get(remark.key)?.push(remark);
  }
  const one = ({ key, data, source, about }: Remark): Text => {
    const said = text(`import.remark.${key}`, { ...(source && { text: quote(source.text) }), ...data });
    const used = about && usedFor(about);
    const whole = used ? text("import.instead", { remark: said, used }) : said;
    return source ? atLine(source.line, whole) : whole;
  };
  return [...kinds]
    .sort(([a], [b]) => MINOR.indexOf(a) - MINOR.indexOf(b))
    .flatMap(([key, alike]) => {
      const most = MINOR.includes(key) ? MOST_ALIKE : 2 * MOST_ALIKE;
      const shown = alike.slice(0, alike.length > most ? most - 1 : most).map(one);
      return alike.length > most
        ? [...shown, text("import.alike", { count: alike.length - shown.length })]
        : shown;
    });
}
