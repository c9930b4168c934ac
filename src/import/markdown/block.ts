import type { Row } from "../source.ts";

/** One piece of a Markdown document, without its markup. */
export type Block = { readonly line: number } & (
  | { readonly kind: "heading"; readonly text: string; readonly depth: number }
  | {
      readonly kind: "line";
      readonly text: string;
      /** Whether it is set in bold, as a title is. */
      readonly isBold?: boolean;
      /** Whether it may be the rest of the line before. */
      readonly runsOn?: boolean;
    }
  | { readonly kind: "table"; readonly rows: readonly Row[] }
  | { readonly kind: "code"; readonly text: string }
  | { readonly kind: "rule" }
);
