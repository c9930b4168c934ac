import { mapValues } from "../../src/rules/core/data.ts";
import { GAP, PLURAL, pluralForms } from "../../src/rules/core/text.ts";

/** XA is the region set aside for pseudo-locales. French counts 0 as singular, so its plurals are not English's. */
export const PSEUDO_LOCALE = "fr-XA";

const PLAIN = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";
const MARKED = "àḅçðéƒĝĥîĵķļṃñôṗɋŕšţûṿŵẋýžÀḄÇÐÉƑĜĤÎĴĶĻṂÑÔṖɊŔŠŢÛṾŴẊÝŽ";

/** Readable, with no English letter left, and about a third longer, as German or French is. */
export function pseudo(sentence: string): string {
  const [plural] = sentence.matchAll(PLURAL);
  if (plural) {
    const [whole, name, forms] = plural;
    const worded = [...pluralForms(forms)].map(([selector, form]) => `${selector} {${pseudo(form)}}`);
    const [before, after] = [sentence.slice(0, plural.index), sentence.slice(plural.index + whole.length)];
    return `${pseudo(before)}{${name}, plural, ${worded.join(" ")}}${pseudo(after)}`;
  }
  const stretched = (words) =>
    words
      .replace(/[aeiou]/gi, (vowel) => vowel + vowel)
      .replace(/[a-z]/gi, (letter) => MARKED[PLAIN.indexOf(letter)]);
  return sentence
    .split(GAP)
    .map((part, i) => (i % 2 ? `{${part}}` : stretched(part)))
    .join("");
}

export function pseudoLanguage(english) {
  return mapValues(english, (value) => (typeof value === "string" ? pseudo(value) : pseudoLanguage(value)));
}
