import fc from "fast-check";
import { expect, test } from "vitest";
import { BadInput } from "../../src/simulation/bad-input.ts";
import { parseJson } from "../../src/simulation/json.ts";

test.each([
  ["a comma before a brace", '{\n  "a": 1,\n}', "line 3, column 1"],
  [
    "a comma before a bracket",
    '{\n  "fighters": {},\n  "dice": [1, 2, ],\n  "steps": []\n}',
    "line 3, column 18",
  ],
  ["a missing comma", '{\r\n  "a": 1\r\n  "b": 2\r\n}', "line 3, column 3"],
  ["a bare word", '{"a": red}', "line 1, column 7"],
  ["a curly quote", '{\n  "ruleset": “red”,\n  "fighters": {}, "steps": []\n}', "line 2, column 14"],
  ["a comment", '// A fight in an alley\n{ "ruleset": "red", "fighters": {} }', "line 1, column 1"],
  ["a file cut short", '{\n  "a": [\n', "line 2, column 9"],
  ["a second object", "{}\n{}", "line 2, column 1"],
])("%s is placed by line and column, in one line", (_, text, place) => {
  expect(() => parseJson(text)).toThrow(new RegExp(`^${place}: this is not valid JSON \\(.+\\)$`));
});

test("a key given twice is a fault, since one value would be lost", () => {
  expect(() => parseJson('{"Goon": {"hp": 1},\n "Goon" : {}}')).toThrow(
    'line 2, column 2: "Goon" is given twice',
  );
});

test("any valid JSON is read as it stands, braces and quotes in its text included", () => {
  const tricky = fc.string({ unit: fc.constantFrom(...'{}":\\a') });
  const values = fc.oneof(fc.jsonValue(), fc.dictionary(tricky, fc.dictionary(tricky, tricky)));
  fc.assert(
    fc.property(values, (value) => {
      const text = JSON.stringify(value);
      expect(parseJson(text)).toEqual(JSON.parse(text));
    }),
    { seed: 1, numRuns: 300 },
  );
});

test("whatever JSON.parse would throw on is bad input with a place", () => {
  const pieces = [..."{}[]:,\"\\ \n\t\f\u00a0\u2028\ufeff-+.e01/*'", '"a"', "true", "null", "\\u12"];
  fc.assert(
    fc.property(fc.string({ unit: fc.constantFrom(...pieces), maxLength: 6 }), (text) => {
      try {
        parseJson(`[${text}]`);
      } catch (error) {
        expect(error).toBeInstanceOf(BadInput);
        expect(error.message).toMatch(/^line \d+, column \d+: /);
      }
    }),
    { seed: 1, numRuns: 2000 },
  );
  expect(() => parseJson("[".repeat(100_000))).toThrow(
    "line 1, column 201: this is nested more than 200 deep",
  );
});
