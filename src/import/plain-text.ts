/** A stat block may start with a bracket too, as in `[3] INT`. An actor's keys show it under any first line. */
export const JSON_TEXT = /^(?:\{(?!\{)|\[\s*[{\]"])|"(?:system|derivedStats)" ?: ?\{/;

export const FENCES = /^```\w{0,20}$/gm;

// eslint-disable-next-line no-control-regex -- A terminal's colour code starts with the escape character.
const COLOURS = /\x1b\[[\d;]{0,20}m/g;

/** A text without the invisible differences that editors, terminals and PDFs leave in it. */
export function plainText(source: string): string {
  return (
    source
      .replace(/^\ufeff+/, "")
      .replace(COLOURS, "")
      .normalize("NFC")
      .replace(/\r{1,3}\n|[\r\v\f\u0085\u2028\u2029]/g, "\n")
      // Ligatures from a PDF, full-width letters and digits, and spaces that only look like one.
      .replace(/[\ufb00-\ufb06\uff01-\uff5e\u00a0\u2000-\u200a\u202f\u205f\u3000]/g, (odd) =>
        odd.normalize("NFKC"),
      )
  );
}
