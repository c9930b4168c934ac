import fs from "node:fs";
import { dirname, join } from "node:path";
import { parseArgs } from "node:util";
import { BadInput } from "../../src/simulation/bad-input.ts";
import { SYSTEM } from "../build/manifest.ts";
import { ROOT } from "../build/sources.ts";
import { codeOf, Failure, type Command } from "./command.ts";
import { findUserData, movedFrom, userDataAt } from "./user-data.ts";

export const install: Command = {
  name: "install",
  usage: "[FOLDER]",
  summary: "Copy the system into Foundry's user data",
  details: [
    "  FOLDER  The user-data folder, which holds Config and Data. Found by itself when left out",
    "",
    `Stop Foundry first. Only Data/systems/${SYSTEM.id} is replaced; worlds are not touched.`,
  ].join("\n"),

  run(args) {
    const [named, ...others] = parseArgs({ args, allowPositionals: true }).positionals;
    if (others.length > 0) throw new BadInput("", "name one folder, in quotes if its path has spaces");
    const userData = named === undefined ? findUserData() : userDataAt(named);
    const start = fs.existsSync(join(userData, "Data"))
      ? "Start Foundry"
      : `That folder had no Foundry data in it. Start Foundry with --dataPath="${userData}"`;
    const target = installSystem(join(ROOT, "dist", SYSTEM.id), userData);
    const moved = movedFrom(userData);
    const next = moved
      ? `That folder's options say that the user data has moved to ${moved}. If Foundry does not list Flatline, install it there.`
      : `${start} and create a world with the Flatline system.`;
    return `Installed Flatline ${SYSTEM.version} in ${target}\n${next}`;
  },
};

/** Installs a built system, and gives its new folder. */
export function installSystem(built: string, userData: string): string {
  if (!fs.existsSync(join(built, "system.json")))
    throw new Failure(`there is no built system in ${built}. Run npm run build first.`);
  const target = join(userData, "Data", "systems", SYSTEM.id);
  if ([".git", "package.json"].some((name) => fs.existsSync(join(target, name))))
    throw new BadInput(target, "this is a checkout, which installing would erase. Move it elsewhere first.");
  try {
    replaceFolder(target, built);
  } catch (error) {
    if (!(error instanceof Error && codeOf(error))) throw error;
    const hint = ["EBUSY", "EPERM"].includes(codeOf(error)) ? " Is Foundry still running?" : "";
    throw new Failure(`nothing was changed, as ${target} could not be written (${error.message}).${hint}`);
  }
  return target;
}

/** Copies beside the target and swaps by renaming, so that the old folder is whole until the new one is. */
function replaceFolder(target: string, source: string): void {
  fs.mkdirSync(dirname(target), { recursive: true });
  const scratch = fs.mkdtempSync(join(dirname(target), ".installing-"));
  const [fresh, old] = [join(scratch, "new"), join(scratch, "old")];
  let setAside = false;
  try {
    fs.cpSync(source, fresh, { recursive: true });
    if (fs.lstatSync(target, { throwIfNoEntry: false })) {
      fs.renameSync(target, old);
      setAside = true;
    }
    fs.renameSync(fresh, target);
  } catch (error) {
    if (setAside) putBack(old, target);
    discard(scratch);
    throw error;
  }
  discard(scratch);
}

function putBack(old: string, target: string): void {
  try {
    fs.renameSync(old, target);
  } catch {
    throw new Failure(`installing failed. The old version is whole in ${old}: move it back to ${target}.`);
  }
}

/** Foundry ignores a folder with no manifest, so one that cannot be deleted is only worth a note. */
function discard(scratch: string): void {
  try {
    fs.rmSync(scratch, { recursive: true });
  } catch {
    console.error(`${scratch} is left over, and can be deleted.`);
  }
}
