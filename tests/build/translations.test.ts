import { describe, expect, test } from "vitest";
import { text, word } from "../../src/rules/core/text.ts";
import { checkLanguages, faultsIn, languageOf } from "../../tools/build/languages.ts";

describe("plurals", () => {
  const english = "{name} has {n, plural, =0 {nothing} one {# round} other {# rounds for {name}}}.";
  const polish = "{n, plural, one {# nabój} few {# naboje} many {# nabojów} other {# naboju}}";
  const worded = (sentence, locale, n, name = "Bo") =>
    word(
      text("key", { n, name }),
      () => sentence,
      () => locale,
    );

  test.each([
    [english, "en", 0, "Bo has nothing."],
    [english, "en", 1, "Bo has 1 round."],
    [english, "en", 2000, "Bo has 2,000 rounds for Bo."],
    [english, "en", "?", "Bo has ? rounds for Bo."],
    [polish, "pl", 22, "22 naboje"],
    [polish, "pl", 25, "25 nabojów"],
    [polish, "pl", 1.5, "1,5 naboju"],
    ["{n, plural, other {# naboi}}", "pl", 2, "2 naboi"],
  ])("%s in %s, for %s", (sentence, locale, n, expected) => {
    expect(worded(sentence, locale, n)).toBe(expected);
  });

  test("a user's text is never read as a plural or a gap", () => {
    const name = "#1 {n} {n, plural, other {x}}";
    expect(worded(english, "en", 2, name)).toBe(`${name} has 2 rounds for ${name}.`);
  });
});

describe("the build", () => {
  const original = {
    english: { A: { plain: "Fire", shots: "{name} fires {n} times", shown: "{n} left" } },
    templates: '{{localize "A.shown" n=n}}',
  };
  const faults = (A) => faultsIn({ A }, "de", original);

  test("finds no fault in the languages that ship", () => {
    expect(checkLanguages).not.toThrow();
  });

  test("takes a partial translation, with a plural where English has none", () => {
    expect(faults({ shots: "{n, plural, one {Einmal} other {#-mal}} schießt {name}" })).toEqual([]);
  });

  test.each([
    [{ plian: "Feuer" }, "A.plian is not a key in lang/en."],
    [{ plain: { one: "Feuer" } }, "A.plain.one is not a key in lang/en."],
    [{ plain: "" }, "A.plain has no text. Leave the key out to keep the English."],
    [{ plain: "{name}" }, "A.plain has the gap {name}, but it takes none."],
    [{ shots: "{Name} {n}" }, "A.shots has the gap {Name}, but its gaps are {name}, {n}."],
    [{ shots: "{name} schießt" }, "A.shots lacks the gap {n}."],
    [{ shots: "{name} {n, plural, one {#}}" }, 'A.shots has a plural with no "other" form.'],
    [
      { shots: "{name} {n, plural, few {#} other {#}}" },
      'A.shots has the plural form "few", but de has one, other.',
    ],
    [{ shots: "{name} {n, plural, other {#}" }, expect.stringContaining("A.shots has a brace")],
    [{ shown: "{n, plural, other {#}}" }, "A.shown cannot have a plural, because a template shows it."],
  ])("names the fault in %j", (translation, fault) => {
    expect(faults(translation)).toEqual([fault]);
  });

  test("lists a language by its own name, and refuses a folder that names none", () => {
    expect(languageOf("de")).toEqual({ lang: "de", name: "Deutsch", path: "lang/de.json" });
    expect(() => languageOf("pt_BR")).toThrow("lang/pt_BR: lang holds only folders named by a language code");
  });
});
