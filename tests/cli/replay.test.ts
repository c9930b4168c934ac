import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { readJson, readText } from "../../tools/build/sources.ts";
import { runCommandLine } from "../../tools/cli/command-line.ts";
import { COMMANDS } from "../../tools/cli/commands.ts";
import { describeReport } from "../../tools/cli/wording.ts";
import { scratchFolders } from "../support/scratch.ts";

const scratch = scratchFolders();
const EXAMPLE = readText("docs/examples/autofire.json");

const flatline = (...args) => runCommandLine(args);
const saved = (content) => join(scratch({ "fight.json": content }), "fight.json");

describe("flatline", () => {
  test("gives the package's version", async () => {
    expect(await flatline("--version")).toEqual({ status: 0, output: readJson("package.json").version });
  });

  test.each(COMMANDS.map(({ name }) => name))("has help and a manual for %s", async (name) => {
    expect((await flatline("--help")).output).toContain(`\n  ${name} `);
    expect((await flatline(name, "--help")).output).toContain(`Usage: flatline ${name}`);
    expect(readText("docs/command-line.md")).toContain(`flatline ${name}`);
  });

  test.each([
    [[], "Usage: flatline"],
    [["reply"], '"reply" is not one of install, replay'],
    [["replay"], "name a file"],
    [["replay", "a", "b"], "one file can be read, not 2"],
    [["replay", "a", "--jsn"], "Unknown option '--jsn'. See flatline replay --help."],
    [["replay", "no-such.json"], "no-such.json: there is no such file"],
    [["replay", "docs"], "docs: this is a folder"],
  ])("%j is bad input", async (args, message) => {
    expect(await flatline(...args)).toEqual({ status: 2, message: expect.stringContaining(message) });
  });
});

describe("flatline replay", () => {
  test.each([
    ["as it is", EXAMPLE],
    ["with a byte-order mark and Windows line ends", `\uFEFF${EXAMPLE.replaceAll("\n", "\r\n")}`],
  ])("plays the example %s", async (_, content) => {
    const { steps, fighters } = JSON.parse((await flatline("replay", saved(content), "--json")).output);
    expect(steps).toEqual([{ refused: false, lines: expect.arrayContaining(["Tomo: HP 40 → 29"]) }]);
    expect(fighters[0].weapons).toContainEqual(
      expect.objectContaining({ name: "Assault Rifle", loaded: 15 }),
    );
    expect(fighters[1]).toMatchObject({ name: "Tomo", hp: 29, sp: { head: 0, body: 8 } });
  });

  test("warns of a choice that belongs to another action, and plays the step without it", async () => {
    const file = JSON.parse(EXAMPLE);
    const plain = await flatline("replay", saved(EXAMPLE));
    expect(plain.message).toBeUndefined();
    file.steps[0].location = "head";
    expect(await flatline("replay", saved(JSON.stringify(file)))).toEqual({
      ...plain,
      message: expect.stringMatching(
        /^flatline: warning: steps\[0]: The action “attack” ignores “location”.* aim, /,
      ),
    });
  });

  test("prints the card that the manual shows", async () => {
    const [card] = (await flatline("replay", saved(EXAMPLE))).output.split("\n\n");
    expect(card).toContain("21 vs 17");
    expect(readText("docs/command-line.md")).toContain(card);
  });

  test("gives a refused step's reason, uses none of its dice and goes on", async () => {
    const file = JSON.parse(EXAMPLE);
    file.steps.unshift({ ...file.steps[0], targets: [], action: "juggle" });
    const { status, output } = await flatline("replay", "--json", saved(JSON.stringify(file)));
    const { steps, fighters } = JSON.parse(output);
    expect(status).toBe(0);
    expect(steps[0]).toEqual({ refused: true, lines: [expect.stringContaining("“juggle”")] });
    expect(fighters[1].hp).toBe(29);
  });

  test.each([
    ["", "it is empty"],
    [Buffer.from(`\uFEFF${EXAMPLE}`, "utf16le"), "this is not UTF-8 text; save it again as UTF-8"],
    [EXAMPLE.replace("[7, 2, 3]", "[7, 2, 3, 4]"), "steps[0].dice: faces left unused: 4"],
  ])("names the file with the fault, and prints no result: %#", async (content, cause) => {
    const file = saved(content);
    expect(await flatline("replay", file)).toEqual({ status: 2, message: `flatline: ${file}: ${cause}` });
  });

  test("lays a report out for people, without its empty entries", () => {
    const weapons = [
      { name: "Knife", loaded: null },
      { name: "Gun", loaded: 0 },
    ];
    const report = { name: "Tomo", maxHp: 40, sp: { head: 0, body: 8 }, injuries: [], weapons };
    expect(describeReport(report).split("\n")).toEqual([
      "Tomo",
      "   max hp   40",
      "   sp       head 0, body 8",
      "   weapons  Knife",
      "            Gun: loaded 0",
    ]);
  });
});
