/**
 * What the importer uses of Papa Parse, for `tsconfig.pure.json` alone. The published types bring Node's with them,
 * which would let the rules use `process` unnoticed. `tsconfig.json` checks the same call against those.
 */
declare const Papa: {
  parse<Row>(
    source: string,
    options: {
      delimiter: string;
      newline: "\n";
      fastMode?: boolean;
      step(result: { data: Row; errors: readonly unknown[] }, parser: { abort(): void }): void;
    },
  ): void;
};

export default Papa;
