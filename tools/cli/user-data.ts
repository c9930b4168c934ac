import { existsSync, readdirSync, readFileSync, realpathSync, statSync } from "node:fs";
import { homedir } from "node:os";
import { basename, dirname, join, posix, resolve, win32 } from "node:path";
import * as v from "valibot";
import { BadInput } from "../../src/simulation/bad-input.ts";

export interface Computer {
  readonly platform: string;
  readonly home: string;
  readonly env: Readonly<Record<string, string | undefined>>;
}

const PACKAGE_FOLDERS = ["systems", "worlds", "modules"];
const MANIFESTS = ["system.json", "world.json", "module.json"];
const PROGRAM_FILES = ["package.json", "resources/app", "Contents/Resources"];
const BESIDE_DATA = ["Config", "Logs", "Backups"];

const OPTIONS = v.pipe(v.string(), v.parseJson(), v.object({ dataPath: v.pipe(v.string(), v.nonEmpty()) }));

/** Where Foundry keeps user data unless it is told otherwise, in the order that it tries them. */
export function usualPlaces({ platform, home, env }: Computer): string[] {
  if (platform === "win32") return [win32.join(env.LOCALAPPDATA ?? `${home}/AppData/Local`, "FoundryVTT")];
  if (platform === "darwin") return [posix.join(home, "Library/Application Support/FoundryVTT")];
  const parents = [env.XDG_DATA_HOME || posix.join(home, ".local/share"), home, "/local"];
  return parents.map((parent) => posix.join(parent, "FoundryVTT"));
}

export function findUserData(
  computer: Computer = { platform: process.platform, home: homedir(), env: process.env },
): string {
  const chosen = computer.env.FOUNDRY_VTT_DATA_PATH;
  if (chosen) return userDataAt(chosen);
  const places = usualPlaces(computer).map(movedTo);
  const found = places.find((place) => existsSync(join(place, "Data")));
  if (found) return found;
  const cause = `no Foundry user data was found in ${places.join(" or ")}`;
  throw new BadInput("", `${cause}. Name its folder: flatline install FOLDER`);
}

/** The user-data folder that someone meant, who may have named one inside it, such as `Data/worlds`. */
export function userDataAt(named: string): string {
  const folder = resolve(named);
  if (!named || !existsSync(folder)) throw new BadInput(named || '""', "there is no such folder");
  if (!statSync(folder).isDirectory()) throw new BadInput(named, "this is a file, not a folder");
  if (isUserData(folder)) return folder;
  // A world has a `data` folder of its own, which Windows and macOS take for `Data`.
  const manifest = MANIFESTS.find((file) => has(folder, file));
  if (has(folder, "Data") && !manifest) return folder;
  if (basename(folder) === "Data") return dirname(folder);
  const enclosing = userDataAround(folder);
  if (enclosing) return enclosing;
  const mistake = manifest ? `this folder has a ${manifest}` : whyNotNew(folder);
  if (!mistake) return folder;
  throw new BadInput(named, `${mistake}. Name Foundry's user data, which holds Config and Data`);
}

/** Where Foundry's setup screen has moved this user data to, if it has. */
export function movedFrom(userData: string): string | undefined {
  const moved = movedTo(userData);
  return has(moved, "Data") && realpathSync(moved) !== realpathSync(userData) ? moved : undefined;
}

/** Why a folder with no user data in it is unlikely to be meant as a new place for some. */
function whyNotNew(folder: string): string | undefined {
  if (PROGRAM_FILES.some((file) => has(folder, file))) return "this is a program's folder";
  const inner = readdirSync(folder).find((name) => isUserData(join(folder, name)));
  return inner && `the user data seems to be in ${join(folder, inner)}`;
}

function isUserData(folder: string): boolean {
  return has(folder, "Data") && has(folder, "Config");
}

/** A drive or a folder that is merely called `Data` is not Foundry's. */
function userDataAround(folder: string): string | undefined {
  const parent = dirname(folder);
  if (parent === folder) return undefined;
  const name = basename(folder);
  const isData = name.toLowerCase() === "data" && PACKAGE_FOLDERS.some((each) => has(folder, each));
  return (isData || BESIDE_DATA.includes(name)) && has(parent, "Data") ? parent : userDataAround(parent);
}

function has(folder: string, name: string): boolean {
  return existsSync(join(folder, name));
}

/** Moving the user data in Foundry's setup screen leaves the new path in the old place's options. */
function movedTo(place: string): string {
  const file = join(place, "Config", "options.json");
  const options = v.safeParse(OPTIONS, existsSync(file) ? readFileSync(file, "utf8") : null);
  return options.success ? resolve(place, options.output.dataPath) : place;
}
