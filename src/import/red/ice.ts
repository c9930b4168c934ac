import { parseFormula } from "../../rules/core/dice.ts";
import { text, type Text } from "../../rules/core/text.ts";
import type { RedItem } from "../../rules/red/model/types.ts";
import { spellings } from "../names.ts";
import { blank, restated } from "./person.ts";
import type { Stock } from "./stock.ts";

type Ice = RedItem<"blackIce">;
type NetEffect = Ice["system"]["netEffects"][number];

/** What a block or an export says of Black ICE or a Demon. */
export interface Stated {
  readonly name: string;
  readonly figures: Readonly<
    Partial<
      Record<"per" | "spd" | "atk" | "def" | "rez" | "interface" | "netActions" | "combatNumber", number>
    >
  >;
  readonly programClass?: Ice["system"]["programClass"];
  /** Its effect, in words. */
  readonly effect: string;
}

export type Label = keyof Stated["figures"];

export const LABELS = spellings<Label>([
  ["per", "per, perception"],
  ["spd", "spd, speed"],
  ["atk", "atk, attack"],
  ["def", "def, defense, defence"],
  ["rez", "rez"],
  ["interface", "interface"],
  ["netActions", "net actions, actions"],
  ["combatNumber", "combat number, combat #"],
]);

const MOST_RANK = 10;
const DICE = /\b\d{1,2}d\d{1,2}(?:[+-]\d{1,2})?\b/i;

/** Whether some labels are those of Black ICE or a Demon, and not of an NPC or a plain program. */
export function isWhole(labels: readonly string[]): boolean {
  const has = (label: Label): boolean => labels.includes(label);
  return (
    has("rez") && (has("per") || has("spd") || has("netActions") || (has("interface") && has("combatNumber")))
  );
}

/** A stock name gives the effect. Other ICE gets only the damage that its words state, and a remark. */
export function iceFrom(stated: Stated, stock: Stock): { ice: Ice; remarks: Text[] } {
  const { name, figures, effect } = stated;
  const [model] = stock.ofType("blackIce", unnumbered(name));
  const programClass = stated.programClass ?? model?.system.programClass ?? classIn(effect);
  const dice = DICE.exec(effect)?.[0].toLowerCase();
  const damage = dice && parseFormula(dice) ? dice : undefined;
  const kind = programClass === "antiProgram" ? "rez" : "brain";
  const netEffects: NetEffect[] = model
    ? model.system.netEffects.map((each) =>
        damage && each.kind === kind ? { ...each, amount: damage } : each,
      )
    : damage
      ? [{ kind, amount: damage, on: [] }]
      : [];
  const { per, spd, atk, def, rez } = figures;
  const ice = restated(
    model ?? blank("blackIce", name),
    { programClass, per, spd, atk, def, rez: { value: rez, max: rez }, netEffects },
    name,
  );
  const missing = (["per", "spd", "atk", "def", "rez"] as const).filter(
    (each) => figures[each] === undefined,
  );
  const remarks = [
    !model && missing.length > 0 && text("import.remark.iceFigures", { name, figures: missing.map(upper) }),
    !model &&
      text(damage ? "import.remark.iceDamage" : "import.remark.iceEffect", { name, damage: damage ?? "" }),
  ];
  return { ice, remarks: remarks.filter((each) => each !== false) };
}

export function demonFrom({ name, figures }: Stated, stock: Stock): RedItem<"demon"> {
  const ranked = (value?: number): number | undefined => value && Math.min(value, MOST_RANK);
  return restated(
    stock.ofType("demon", unnumbered(name))[0] ?? blank("demon", name),
    {
      rez: { value: figures.rez, max: figures.rez },
      interface: ranked(figures.interface),
      netActions: ranked(figures.netActions),
      combatNumber: figures.combatNumber,
    },
    name,
  );
}

/** The class that some words name, such as "Anti-Program Black ICE". */
export function classNamed(words: string): Stated["programClass"] {
  if (/anti\W?program/i.test(words)) return "antiProgram";
  return /anti\W?personnel/i.test(words) ? "antiPersonnel" : undefined;
}

function classIn(effect: string): Ice["system"]["programClass"] {
  return /damage to an? (?:\w+ )?program/i.test(effect) ? "antiProgram" : "antiPersonnel";
}

/** A GM numbers the copies of one ICE. */
function unnumbered(name: string): string {
  return name.replace(/ #?\d+$/, "");
}

function upper(label: string): string {
  return label.toUpperCase();
}
