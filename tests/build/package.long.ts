import { execFileSync, spawnSync } from "node:child_process";
import { cpSync, existsSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { beforeAll, describe, expect, test } from "vitest";
import { readText, ROOT } from "../../tools/build/sources.ts";
import { scratchFolders } from "../support/scratch.ts";

const scratch = scratchFolders();
const clone = scratch();

// `npm run` passes this project's .npmrc on, and that forbids installing from git.
const env = Object.fromEntries(
  Object.entries(process.env).filter(
    ([name]) => !/^npm_(config_(allow_git|local_prefix)|package_)/.test(name),
  ),
);
const run = (cwd, command, ...args) =>
  execFileSync(command, args, { cwd, env, encoding: "utf8", stdio: "pipe" });

beforeAll(() => {
  const files = run(ROOT, "git", "ls-files", "-z", "--cached", "--others", "--exclude-standard").split("\0");
  for (const file of files.filter((each) => each && existsSync(join(ROOT, each))))
    cpSync(join(ROOT, file), join(clone, file));
  run(clone, "git", "init");
  run(clone, "git", "add", ".");
  run(clone, "git", "-c", "user.name=Test", "-c", "user.email=test@example.com", "commit", "-m", "Test");
});

const SOURCES = {
  "a git URL": () => `git+${pathToFileURL(clone)}`,
  "npm pack": () => {
    const out = scratch();
    run(clone, "npm", "pack", "--pack-destination", out);
    return join(out, readdirSync(out)[0]);
  },
};

describe.each(Object.keys(SOURCES))("installed from %s, outside the checkout", (source) => {
  const project = scratch({ "package.json": "{}", "burst.json": readText("docs/examples/autofire.json") });
  const flatline = (...args) =>
    spawnSync(join(project, "node_modules/.bin/flatline"), args, { cwd: project, encoding: "utf8" });

  beforeAll(() => run(project, "npm", "install", "--no-audit", "--no-fund", SOURCES[source]()));

  test("it brings no other package", () => {
    expect(readdirSync(join(project, "node_modules")).filter((name) => name[0] !== ".")).toEqual([
      "flatline",
    ]);
  });

  test("install copies the system with its packs", () => {
    const userData = scratch({ "Data/worlds/keep.txt": "" });
    expect(flatline("install", userData)).toMatchObject({ status: 0, stderr: "" });
    const system = join(userData, "Data/systems/flatline");
    expect(readdirSync(system)).toEqual(expect.arrayContaining(["system.json", "flatline.mjs", "templates"]));
    const packs = readdirSync(join(system, "packs"), { recursive: true });
    expect(packs.filter((file) => file.endsWith(".ldb")).length).toBe(
      readdirSync(join(system, "packs")).length,
    );
  });

  test("replay plays a scenario, and bad input exits 2", () => {
    expect(JSON.parse(flatline("replay", "burst.json", "--json").stdout).fighters[1].hp).toBe(29);
    expect(flatline("replay", "package.json")).toMatchObject({
      status: 2,
      stdout: "",
      stderr: "flatline: package.json: ruleset: this is missing\n",
    });
  });
});
