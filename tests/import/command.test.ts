import fs from "node:fs";
import { join } from "node:path";
import { expect, test, vi } from "vitest";
import { runCommandLine } from "../../tools/cli/command-line.ts";
import { scratchFolders } from "../support/scratch.ts";
import { CAMPAIGN } from "./campaign.ts";
import { ROSTER } from "./samples.ts";

const scratchFolder = scratchFolders();

function fileOf(content) {
  const file = join(scratchFolder(), "npcs.txt");
  fs.writeFileSync(file, content);
  return file;
}

test("--json gives each fighter's report, and what was not understood", async () => {
  const { status, output } = await runCommandLine([
    "import",
    fileOf("Goon x2: HP 20, SMG, likes opera"),
    "--json",
  ]);
  expect(status).toBe(0);
  expect(JSON.parse(output)).toMatchObject({
    fighters: [
      { name: "Goon", count: 2, hp: 20, weapons: [{ name: "SMG", loaded: 30 }, { name: "Brawling" }] },
    ],
    unread: ['Goon: line 1: "likes opera" was not understood.'],
  });
});

test("a campaign gives one report, and --out writes its items too", async () => {
  const progress = vi.spyOn(console, "error").mockImplementation(() => {});
  const out = join(scratchFolder(), "campaign");
  const { output } = await runCommandLine([
    "import",
    fileOf(JSON.stringify(CAMPAIGN)),
    "--json",
    "--out",
    out,
  ]);
  expect(progress.mock.calls.at(-1)).toEqual([`Item files written to ${out}: 3`]);
  progress.mockRestore();
  const { fighters, others, report } = JSON.parse(output);
  expect([fighters.length, others.length, fs.readdirSync(out).length]).toEqual([5, 7, 12]);
  expect(report.came).toContain("2 containers: Night Stall, Crate");
  expect(JSON.parse(fs.readFileSync(join(out, "item-rivet-gun.json"), "utf8"))).toMatchObject({
    type: "weapon",
  });
});

test("--out writes a file for each actor inside the folder, and overwrites none", async () => {
  const progress = vi.spyOn(console, "error").mockImplementation(() => {});
  const [file, out] = [fileOf(ROSTER.replace("Pier Rat", "../Pier Rat")), join(scratchFolder(), "actors")];
  await runCommandLine(["import", file, "--out", out]);
  await runCommandLine(["import", file, "--out", out]);
  progress.mockRestore();
  expect(fs.readdirSync(out).sort()).toEqual([
    "actor-pier-rat-2.json",
    "actor-pier-rat.json",
    "actor-zoe-tick-dube-2.json",
    "actor-zoe-tick-dube.json",
  ]);
  expect(JSON.parse(fs.readFileSync(join(out, "actor-pier-rat.json"), "utf8"))).toMatchObject({
    type: "mook",
    system: { hp: { value: 20 } },
    items: [{ type: "weapon" }, { type: "armor" }],
    prototypeToken: { actorLink: false, disposition: -1 },
  });
});

test("bad input exits 2 with the file and the cause", async () => {
  const file = fileOf('Name,HP\n"A,30');
  expect(await runCommandLine(["import", file])).toEqual({
    status: 2,
    message: expect.stringContaining(`${file}: line 2: a quotation mark`),
  });
  expect((await runCommandLine(["import", `${file}.gone`])).message).toContain("there is no such file");
});
