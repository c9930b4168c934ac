import { isData, type Data } from "../../src/rules/core/data.ts";
import { GAP, PLURAL, pluralForms } from "../../src/rules/core/text.ts";
import { BadInput } from "../../src/simulation/bad-input.ts";
import { filesIn, readJson, readLanguage, readText } from "./sources.ts";

export type Language = { readonly lang: string; readonly name: string; readonly path: string };

/** What a translation is checked against. */
export interface Original {
  readonly english: Data;
  /** The text of every template. Foundry words their keys itself, and knows no plurals. */
  readonly templates: string;
}

/** The manifest's entry for each folder in `lang/`. */
export function languages(): Language[] {
  const folders = filesIn("lang")
    .filter((file) => file.endsWith(".json"))
    .map((file) => file.split("/")[1] ?? "");
  return [...new Set(["en", ...folders])].map(languageOf);
}

/** A language is listed under its own name for itself. */
export function languageOf(lang: string): Language {
  if (!/^[a-z]{2,3}(-[A-Za-z]{4})?(-([A-Za-z]{2}|\d{3}))?$/.test(lang))
    throw new BadInput(
      `lang/${lang}`,
      "lang holds only folders named by a language code, such as de or pt-BR",
    );
  const name = new Intl.DisplayNames(lang, { type: "language" }).of(lang) ?? lang;
  return { lang, name, path: `lang/${lang}.json` };
}

/** Stops the build with every fault in every language, one to a line. */
export function checkLanguages(): void {
  const original = { english: readLanguage(), templates: filesIn("templates").map(readText).join("\n") };
  const faults = languages().flatMap(({ lang }) =>
    filesIn(`lang/${lang}`)
      .filter((file) => file.endsWith(".json"))
      .flatMap((file) => faultsIn(readJson(file), lang, original).map((fault) => `${file}: ${fault}`)),
  );
  if (faults.length > 0) throw new BadInput("", faults.join("\n"));
}

/** A key that is left out is no fault: Foundry falls back to English. */
export function faultsIn(translation: Data, locale: string, { english, templates }: Original): string[] {
  const originals = new Map(entriesOf(english));
  return entriesOf(translation).flatMap(([key, sentence]) => {
    const original = originals.get(key);
    if (typeof original !== "string") return `${key} is not a key in lang/en.`;
    if (typeof sentence !== "string" || sentence.trim() === "")
      return `${key} has no text. Leave the key out to keep the English.`;
    const faults = [...gapFaults(sentence, original), ...pluralFaults(sentence, locale)];
    if (sentence.match(PLURAL) && [`"${key}"`, `'${key}'`].some((quoted) => templates.includes(quoted)))
      faults.push("cannot have a plural, because a template shows it");
    return faults.map((fault) => `${key} ${fault}.`);
  });
}

function entriesOf(tree: Data, prefix = ""): [key: string, value: unknown][] {
  return Object.entries(tree).flatMap(([name, value]) =>
    isData(value) ? entriesOf(value, `${prefix}${name}.`) : [[prefix + name, value]],
  );
}

/** A sentence with each plural as a plain gap, followed by all of its wordings. */
function flattened(sentence: string): string {
  return sentence.replace(PLURAL, (_, name: string, forms: string) =>
    [`{${name}}`, ...pluralForms(forms).values()].join(" "),
  );
}

function gapsIn(sentence: string): string[] {
  return [...new Set(flattened(sentence).match(GAP))];
}

function gapFaults(sentence: string, original: string): string[] {
  if (/[{}]/.test(flattened(sentence).replace(GAP, "")))
    return ["has a brace that is neither a gap, {name}, nor a plural, {name, plural, one {…} other {…}}"];
  const [has, needs] = [gapsIn(sentence), gapsIn(original)];
  const known = needs.length > 0 ? `its gaps are ${needs.join(", ")}` : "it takes none";
  const unknown = has.filter((gap) => !needs.includes(gap));
  return unknown.length > 0
    ? unknown.map((gap) => `has the gap ${gap}, but ${known}`)
    : needs.filter((gap) => !has.includes(gap)).map((gap) => `lacks the gap ${gap}`);
}

function pluralFaults(sentence: string, locale: string): string[] {
  return [...sentence.matchAll(PLURAL)].flatMap(([, , forms = ""]) => {
    const known: string[] = new Intl.PluralRules(locale).resolvedOptions().pluralCategories;
    const selectors = [...pluralForms(forms).keys()];
    return [
      ...(selectors.includes("other") ? [] : ['has a plural with no "other" form']),
      ...selectors
        .filter((selector) => !known.includes(selector) && !/^=\d+$/.test(selector))
        .map(
          (selector) => `has the plural form "${selector}", but ${locale} has ${known.toSorted().join(", ")}`,
        ),
    ];
  });
}
