import { keyOf } from "../../names.ts";
import { isStat } from "../vocabulary.ts";
import { quoted } from "./scan.ts";

/** `[6] REF`, `[6(REF)+5=11] ShoulderArms`, `Head: Kevlar [SP=7/7]` or `[11] Gatekeeper [Damage=5d6]`. */
const ENTRY = /^(?:\[([^[\]]{1,160})\] ?)?([^[\]]{1,120})(?:\[(.{0,240})\]([^[\]]{0,240}))?$/;

const CELL_BREAK =
  / \| | {2,}|\t|(?<=[\p{L}\]]) (?=\[\d[^\s[\]]{0,80}\] \p{L}|HP:|Can evade|(?:Melee|Ranged) weapons:)/u;

/** The headings of its columns, and what it derives from the rest. */
const FILLER =
  /^(?:(?:awareness|body|control|education|fighting|performance|rangedweapon|social|technique|junk|equipmentdrugs)+$|canevadebullets|hasitemstotalworth)/;

/** A name with its locale and age, as in `Ines Varga (hu_HU, 31 yo)`. */
const NAMED = /^(.{1,80}) \([^()]{0,30}\d ?yo\)$/;

/** NPC generators print side-by-side columns, with each number in brackets before its name. */
export function isGenerated(source: string): boolean {
  return /\[[^[\]\n]{0,40}\d\]\s(?:int|ref|dex|body)\b/i.test(source);
}

/** Each entry says what it is, so a line's cells can be rewritten one by one, whichever column they are in. */
export class GeneratorReader {
  /** The generator has taken it off every total. The rules take it off by themselves, so it is put back. */
  #penalty = 0;

  read(line: string): string[] {
    return line
      .split(CELL_BREAK)
      .map((cell) => cell.trim())
      .filter((cell) => cell !== "" && !FILLER.test(keyOf(cell)))
      .flatMap((cell) => [this.#rewritten(cell), ...trailing(cell)]);
  }

  #rewritten(cell: string): string {
    const [, sum, label, details] = ENTRY.exec(cell) ?? [];
    if (label === undefined || (sum ?? details) === undefined) return cell.replace(NAMED, "Name: $1");
    const name = label.trim();
    const total = sum?.split("=").at(-1) ?? "";
    const unarmored = (): number => Number(total) + this.#penalty;
    const detail = (key: string): string | undefined =>
      new RegExp(`\\b${key}=([^\\s,]{1,20})`, "i").exec(details ?? "")?.[1];

    if (/^(?:ref|dex|move)$/.test(keyOf(name))) {
      const penalty = Number(/-(\d+)/.exec(sum?.replace(/\([^()]*\)|=.*/g, "") ?? "")?.[1] ?? 0);
      if (keyOf(name) !== "move") this.#penalty = penalty;
      return penalty > 0 ? `${name} ${Number(total) + penalty} (${total})` : `${name} ${total}`;
    }
    if (isStat(keyOf(name))) return `${name} ${total}`;
    if (detail("SP")) return `Armor: ${name} SP ${detail("SP")}`;
    if (detail("Damage")) {
      const parts = [
        // Only a gun has a magazine. The column that it stood in cannot be told once the spaces are lost.
        `${detail("Mag") ? "Ranged" : "Melee"} weapons: ${quoted(name)} ${detail("Damage")}`,
        /\b(?:poor|excellent)\b/i.exec(details ?? "")?.[0].replace(/.+/, "($&)"),
        total && `attack ${unarmored()}`,
        detail("ROF")?.replace(/.+/, "ROF $&"),
        detail("Mag")?.replace(/^\d*\/?/, "mag "),
      ];
      return parts.filter((part) => part && part !== "mag ").join(" ");
    }
    if (sum?.includes("=") && details === undefined)
      return `Skills: ${name} ${/\((?:ref|dex)\)/i.test(sum) ? unarmored() : total}`;
    return total ? `Gear: ${name} x${total}` : `Gear: ${name}`;
  }
}

/** Words after an entry's last bracket are someone's comment on it. They go to the notes. */
function trailing(cell: string): string[] {
  const words = ENTRY.exec(cell)?.[4]?.replace(/^[\s,;:.—–-]+/, "") ?? "";
  return words === "" ? [] : [`Notes: ${words}`];
}
