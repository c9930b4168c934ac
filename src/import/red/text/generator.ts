import { keyOf } from "../../names.ts";
import { isStat } from "../vocabulary.ts";

/** `[6] REF`, `[6(REF)+5=11] ShoulderArms`, `Head: Kevlar [SP=7/7]` or `[11] Gatekeeper [Damage=5d6]`. */
const ENTRY = /^(?:\[([^[\]]{1,80})\] ?)?([^[\]]{1,120})(?:\[(.{0,240})\])?$/;

/** The headings of its columns, and what it derives from the rest. */
const FILLER =
  /^(?:(?:awareness|body|control|education|fighting|performance|rangedweapon|social|technique|junk|equipmentdrugs)+$|canevadebullets|hasitemstotalworth)/;

/** NPC generators print side-by-side columns, with each number in brackets before its name. */
export function isGenerated(source: string): boolean {
  return /\[[^[\]\n]{0,40}\d\]\s(?:int|ref|dex|body)\b/i.test(source);
}

/** Each entry says what it is, so a line's cells can be rewritten one by one, whichever column they are in. */
export function fromGenerator(line: string): string[] {
  return line
    .split(/ {2,}|\t|(?<=[\p{L}\]]) (?=\[\d[^\s[\]]{0,80}\] \p{L}|HP:|Can evade|(?:Melee|Ranged) weapons:)/u)
    .map((cell) => cell.trim())
    .filter((cell) => cell !== "" && !FILLER.test(keyOf(cell)))
    .map(rewritten);
}

function rewritten(cell: string): string {
  const [, sum, label, details] = ENTRY.exec(cell) ?? [];
  if (label === undefined || (sum ?? details) === undefined) return cell;
  const name = label.trim();
  const total = sum?.split("=").at(-1) ?? "";
  const detail = (key: string): string | undefined =>
    new RegExp(`\\b${key}=([^\\s,]{1,20})`, "i").exec(details ?? "")?.[1];

  // The rules take an armor penalty off by themselves.
  if (isStat(keyOf(name))) return `${name} ${sum?.includes("-") ? parseInt(sum, 10) : total}`;
  if (detail("SP")) return `Armor: ${name} SP ${detail("SP")}`;
  if (detail("Damage")) {
    const parts = [
      `Weapons: ${name} ${detail("Damage")}`,
      /\b(?:poor|excellent)\b/i.exec(details ?? "")?.[0].replace(/.+/, "($&)"),
      total && `attack ${total}`,
      detail("ROF")?.replace(/.+/, "ROF $&"),
      detail("Mag")?.replace(/^\d*\/?/, "mag "),
    ];
    return parts.filter((part) => part && part !== "mag ").join(" ");
  }
  if (sum?.includes("=") && details === undefined) return `Skills: ${name} ${total}`;
  return total ? `Gear: ${name} x${total}` : `Gear: ${name}`;
}
