import { keyOf, wordsOf } from "../../names.ts";
import { counted, type Title } from "../text/titles.ts";
import { roleNamed } from "../vocabulary.ts";

/** Words that sort NPCs and name none. */
const TIER =
  /^(?:(?:hardened|mini|final|elite){0,2}(?:boss|mooks?|lieutenant|minions?|grunts?)|npc|enemy|ally|villain|character|name|statblock|(?:character|npc)(?:sheet|profile)|stats|tier)\d{0,2}$/;

const GROUP =
  /^(?:session|encounters?|scene|chapter|act|part|wave|npcs|enemies|foes|mooks|opposition|roster|cast|bestiary|job|gig|mission|fight|blocks)$/;

/** When an NPC turns up, which is not who it is. */
const STAGE = /^(?:wave|scene|encounter|act|room|floor|phase) \d/i;
const HANDLE = /^["“]([^"“”]+)["”](?: \((?![x×] ?\d)[^()]*\))?$/;

const BREAK = / [—–|·-] |—|: /;
const LONGEST_TITLE = 200;

/** Whether a heading is that of several NPCs, or of a whole evening. */
export function isGroup(title: string): boolean {
  return title === "" || wordsOf(title).some((word) => GROUP.test(word));
}

export interface Heading extends Title {
  /** What else the heading says, such as a role or a rank in the gang. */
  readonly rest: readonly string[];
}

/** "2. Marshal Okoro (Solo 5) — Mini-Boss" is named Marshal Okoro. */
export function headingOf(title: string): Heading {
  const bare = title
    .slice(0, LONGEST_TITLE)
    .replace(/[\p{Extended_Pictographic}\ufe0f\u200d]|\{#[\w-]+\}| #\p{L}[\w/-]*/gu, "")
    .replace(/(?<=[x×] ?\d{1,3})\+/, "")
    .replace(/^\s*#?\d{1,3}[.)] |[:\s]+$/g, "");
  const rest: string[] = [];
  const outside = bare.replace(/ ?\(([^()]*)\)/g, (whole, aside: string) => {
    const [first = ""] = aside.split(/[,/\d]/);
    if (!TIER.test(keyOf(first)) && !roleNamed(keyOf(first)) && !/\bHP\b|: | [—–-] /i.test(aside))
      return whole;
    rest.push(aside);
    return "";
  });
  const pieces = outside
    .split(BREAK)
    .map((piece) => piece.trim())
    .filter(Boolean);
  const isName = (piece: string, i: number): boolean =>
    !TIER.test(keyOf(piece)) && !STAGE.test(piece) && vitalFree(piece) && !isRank(piece, pieces[i + 1]);
  const named = Math.max(0, pieces.findIndex(isName));
  const { name, count } = counted(pieces[named]?.replace(HANDLE, "$1") ?? "");
  const others = pieces.filter((_, i) => i !== named);
  const counts = others.map((piece) => counted(`_ ${piece}`).count);
  return { name, count: count ?? counts.find(Boolean), rest: [...others, ...rest] };
}

/** In `Gang Lieutenant — "Spike"`, the first piece says only what he is. */
function isRank(piece: string, next = ""): boolean {
  return HANDLE.test(next) && TIER.test(wordsOf(piece).at(-1) ?? "");
}

function vitalFree(piece: string): boolean {
  return !/\b(?:HP|REF)\W{1,2}\d|\d HP\b|^[x×] ?\d+$/i.test(piece);
}
