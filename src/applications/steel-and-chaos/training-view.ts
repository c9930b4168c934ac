import { signed, text, type Word } from "../../rules/core/text.ts";
import { ATTRIBUTES, BONUSES, ORIGINS } from "../../rules/steel-and-chaos/model/actors.ts";
import { gunProficiency } from "../../rules/steel-and-chaos/derive/bonuses.ts";
import type { Combatant, Steel } from "../../rules/steel-and-chaos/model/game.ts";
import { GUN_CATEGORIES, MELEE_CATEGORIES } from "../../rules/steel-and-chaos/model/items.ts";
import type { SheetKit } from "../sheets/sheet-kit.ts";
import type { ButtonView } from "../offers/buttons.ts";
import type { FigureView } from "../sheets/views.ts";

interface TableView {
  readonly title: string;
  readonly columns: readonly string[];
  readonly rows: readonly { readonly heading: string; readonly cells: readonly string[] }[];
}

interface TrainingView {
  readonly attributes: readonly FigureView[];
  readonly skills: readonly string[];
  readonly tables: readonly TableView[];
  readonly rollHitPoints: readonly ButtonView[];
}

interface Table {
  readonly title: Word;
  readonly columns: readonly Word[];
  /** Each starts with its heading. */
  readonly rows: readonly (readonly Word[])[];
}

const FLAGS = ["handToHand", "paired", "sniper", "weaponSystems", "parriesShots"] as const;

const field = (name: string): Word => text(`steel-and-chaos.field.${name}`);
const bonus = (value: number): string => (value === 0 ? "·" : signed(value));

export function trainingView(kit: SheetKit<Steel>): TrainingView {
  const { fighter } = kit;
  const { attributes } = fighter.system;
  const worded = ({ title, columns, rows }: Table): TableView => ({
    title: kit.say(title),
    columns: columns.map((column) => kit.say(column)),
    rows: rows.map(([heading = "", ...cells]) => ({
      heading: kit.say(heading),
      cells: cells.map((cell) => kit.say(cell)),
    })),
  });
  const tables = [bonusTable(fighter), gunTable(fighter), meleeTable(fighter)];
  return {
    attributes: ATTRIBUTES.map((id) => ({
      label: kit.say(text(`steel-and-chaos.attribute.${id}`)),
      value: attributes[id],
    })),
    skills: skillsOf(fighter).map((skill) => kit.say(skill)),
    tables: tables.filter(({ rows }) => rows.length > 0).map(worded),
    rollHitPoints: kit.buttons(({ action }) => action === "rollHitPoints"),
  };
}

function skillsOf({ system }: Combatant): Word[] {
  const { critical, pilot, naturalRating, gunnery, gunBonus } = system;
  const figure = (name: string, value: Word): Word =>
    text("steel-and-chaos.sheet.figure", { name: field(name), value });
  return [
    ...FLAGS.filter((flag) => system[flag]).map(field),
    figure("critical", critical),
    ...(pilot > 0 ? [figure("pilot", `${pilot}%`)] : []),
    ...(naturalRating > 0 ? [figure("naturalRating", naturalRating)] : []),
    ...(gunnery === 0 ? [] : [figure("gunnery", signed(gunnery))]),
    ...(gunBonus === 0 ? [] : [figure("gunBonus", signed(gunBonus))]),
  ];
}

function bonusTable({ system: { bonuses } }: Combatant): Table {
  return {
    title: field("bonuses"),
    columns: ORIGINS.map((origin) => text(`steel-and-chaos.origin.${origin}`)),
    rows: BONUSES.map((id) => [
      text(`steel-and-chaos.bonus.${id}`),
      ...ORIGINS.map((origin) => bonus(bonuses[id][origin])),
    ]),
  };
}

function gunTable(fighter: Combatant): Table {
  const rows = GUN_CATEGORIES.map((category) => {
    const { tier, sharpshooter } = fighter.system.guns[category];
    const { plain, aimed } = gunProficiency(fighter, category);
    const skilled = tier === "skill";
    return [
      text(`steel-and-chaos.category.${category}`),
      text(`steel-and-chaos.tier.${tier}`),
      skilled && sharpshooter ? text("steel-and-chaos.sheet.yes") : bonus(0),
      bonus(skilled ? plain : 0),
      bonus(skilled ? aimed : 0),
    ];
  });
  return {
    title: field("guns"),
    columns: ["tier", "sharpshooter", "plainBonus", "aimedBonus"].map(field),
    rows,
  };
}

function meleeTable({ system: { melee } }: Combatant): Table {
  const rows = MELEE_CATEGORIES.filter((category) => melee[category].trained).map((category) => [
    text(`steel-and-chaos.category.${category}`),
    bonus(melee[category].strike),
    bonus(melee[category].parry),
  ]);
  return { title: field("melee"), columns: ["strike", "parry"].map(field), rows };
}
