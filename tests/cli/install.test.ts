import fs from "node:fs";
import { join } from "node:path";
import { afterEach, describe, expect, test, vi } from "vitest";
import { runCommandLine } from "../../tools/cli/command-line.ts";
import { installSystem } from "../../tools/cli/install.ts";
import { findUserData, movedFrom, userDataAt, usualPlaces } from "../../tools/cli/user-data.ts";
import { contentsOf, scratchFolders } from "../support/scratch.ts";

const scratch = scratchFolders();
const built = scratch({ "system.json": "new", "packs/a/CURRENT": "new" });

const OTHERS = { "Data/worlds/night/world.json": "world", "Data/systems/other/system.json": "other" };
const OLD = {
  ...OTHERS,
  "Data/systems/flatline/system.json": "old",
  "Data/systems/flatline/gone.mjs": "old",
};

afterEach(() => vi.restoreAllMocks());

/** Makes some calls of a file operation fail, counting from 1. */
function failing(method, calls, code) {
  const real = fs[method];
  let count = 0;
  vi.spyOn(fs, method).mockImplementation((...args) => {
    if (calls.includes(++count)) throw Object.assign(new Error(code), { code });
    return real(...args);
  });
}

describe("installing", () => {
  test.each([
    ["a first version", OTHERS],
    ["over an old version", OLD],
  ])("%s changes our folder and nothing else", (_, before) => {
    const userData = scratch(before);
    installSystem(built, userData);
    expect(contentsOf(userData)).toEqual({
      ...OTHERS,
      "Data/systems/flatline/system.json": "new",
      "Data/systems/flatline/packs/a/CURRENT": "new",
    });
    expect(fs.readdirSync(join(userData, "Data/systems"))).toEqual(["flatline", "other"]);
  });

  test.each([
    ["the disk fills", "cpSync", 1, "ENOSPC", /nothing was changed.*ENOSPC/],
    ["Foundry holds the old folder", "renameSync", 1, "EBUSY", /Is Foundry still running/],
    ["the new folder cannot be moved in", "renameSync", 2, "EIO", /nothing was changed/],
  ])("leaves the old version whole when %s", (_, method, call, code, message) => {
    const userData = scratch(OLD);
    failing(method, [call], code);
    expect(() => installSystem(built, userData)).toThrow(message);
    expect(contentsOf(userData)).toEqual(OLD);
  });

  test("says where the old version is when even putting it back fails", () => {
    const userData = scratch(OLD);
    failing("renameSync", [2, 3], "EIO");
    expect(() => installSystem(built, userData)).toThrow(/The old version is whole in .*old: move it back/);
    expect(Object.values(contentsOf(userData)).filter((text) => text === "old")).toHaveLength(2);
  });

  test("replaces a link, not the folder that it points to", () => {
    const [userData, linked] = [scratch(OTHERS), scratch({ "system.json": "linked" })];
    fs.symlinkSync(linked, join(userData, "Data/systems/flatline"), "junction");
    expect(contentsOf(installSystem(built, userData))["system.json"]).toBe("new");
    expect(contentsOf(linked)).toEqual({ "system.json": "linked" });
  });

  test("will not erase a checkout", () => {
    const before = { "Data/systems/flatline/.git/HEAD": "work" };
    const userData = scratch(before);
    expect(() => installSystem(built, userData)).toThrow("this is a checkout");
    expect(contentsOf(userData)).toEqual(before);
  });

  test("asks for a build when there is none", () => {
    expect(() => installSystem(scratch(), scratch())).toThrow("Run npm run build first");
  });

  test.each([
    ["typo", "there is no such folder"],
    ["file", "this is a file, not a folder"],
  ])("into a %s is bad input", async (name, cause) => {
    const path = join(scratch({ file: "" }), name);
    expect(await runCommandLine(["install", path])).toEqual({
      status: 2,
      message: `flatline: ${path}: ${cause}`,
    });
  });
});

describe("the user-data folder", () => {
  test.each([
    ["win32", "C:\\Users\\v", { LOCALAPPDATA: "D:\\Local" }, ["D:\\Local\\FoundryVTT"]],
    ["win32", "C:\\Users\\v", {}, ["C:\\Users\\v\\AppData\\Local\\FoundryVTT"]],
    ["darwin", "/Users/v", {}, ["/Users/v/Library/Application Support/FoundryVTT"]],
    ["linux", "/v", {}, ["/v/.local/share/FoundryVTT", "/v/FoundryVTT", "/local/FoundryVTT"]],
    ["linux", "/v", { XDG_DATA_HOME: "/x" }, ["/x/FoundryVTT", "/v/FoundryVTT", "/local/FoundryVTT"]],
  ])("is looked for where Foundry keeps it on %s", (platform, home, env, places) => {
    expect(usualPlaces({ platform, home, env })).toEqual(places);
  });

  const onLinux = (home, env = {}) => findUserData({ platform: "linux", home, env });

  test("is the first usual place that has data", () => {
    const home = scratch({ "FoundryVTT/Data/a": "", ".local/share/FoundryVTT/Config/options.json": "{" });
    expect(onLinux(home)).toBe(join(home, "FoundryVTT"));
  });

  test("follows a move made in Foundry's options, or its environment variable", () => {
    const [moved, chosen] = [scratch(OTHERS), scratch(OTHERS)];
    const home = scratch({
      "FoundryVTT/Data/a": "",
      "FoundryVTT/Config/options.json": JSON.stringify({ dataPath: moved }),
    });
    expect(onLinux(home)).toBe(moved);
    expect(onLinux(home, { FOUNDRY_VTT_DATA_PATH: chosen })).toBe(chosen);
  });

  test("is asked for, with the places tried, when it cannot be found", () => {
    expect(() => findUserData({ platform: "darwin", home: scratch(), env: {} })).toThrow(
      /Application Support.FoundryVTT\. Name its folder/,
    );
  });

  test.each([
    ".",
    "Config",
    "Data",
    "Data/systems/",
    "Data/systems/flatline",
    "Data/modules",
    "Data/worlds",
    "Data/worlds/night",
    "Data/assets",
  ])("may be named by its %s", (inside) => {
    const more = {
      "Config/a": "",
      "Data/modules/a": "",
      "Data/assets/a": "",
      "Data/worlds/night/Data/a": "",
    };
    const userData = scratch({ ...OLD, ...more });
    expect(userDataAt(join(userData, inside))).toBe(userData);
  });

  test("may be a new folder on a drive that is called Data", () => {
    const folder = join(scratch({ "Data/foundry/a": "" }), "Data/foundry");
    expect(userDataAt(folder)).toBe(folder);
  });

  test.each([
    ["Foundry itself", { "resources/app/main.js": "" }, /a program's folder/],
    ["Foundry for Node", { "package.json": "" }, /a program's folder/],
    ["the user data", { "vtt/Data/a": "", "vtt/Config/a": "" }, /seems to be in .*vtt\./],
  ])("is not the folder that holds %s", (_, files, cause) => {
    expect(() => userDataAt(scratch(files))).toThrow(cause);
  });

  test("is said to have moved only if its options name other user data", () => {
    const pointingAt = (dataPath) =>
      scratch({ ...OTHERS, "Config/options.json": JSON.stringify({ dataPath }) });
    const moved = scratch(OTHERS);
    expect([moved, ".", scratch()].map((path) => movedFrom(pointingAt(path)))).toEqual([
      moved,
      undefined,
      undefined,
    ]);
  });

  test("is never a system's own folder", () => {
    expect(() => userDataAt(built)).toThrow("this folder has a system.json");
  });
});
