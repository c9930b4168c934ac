import type { Durable, Flow, FlowGear, Handheld, Weapon } from "../../rules/combat-flow/model/game.ts";
import { isBroken, isWielded, takesHands, usesRounds } from "../../rules/combat-flow/derive/gear.ts";
import { text, type Text } from "../../rules/core/text.ts";
import type { RowOptions, SheetKit } from "../sheets/sheet-kit.ts";
import type { RowView, SectionView } from "../sheets/views.ts";

const SECTIONS = ["flowArmor", "flowKit", "flowTechnique", "flowRule"] as const;

export const LISTED_TYPES = ["flowWeapon", "flowShield", ...SECTIONS];

/** Weapons and shields. What is to hand comes first, and a sheet in edit mode lists each type by itself. */
export function handRows(kit: SheetKit<Flow>): { weapons: RowView[]; shields: RowView[] } {
  const isShield = ({ type }: Handheld): boolean => type === "flowShield";
  const sorted = kit.fighter.items
    .filter((item) => item.type === "flowWeapon" || item.type === "flowShield")
    .sort((a, b) => Number(isWielded(b)) - Number(isWielded(a)) || Number(isShield(a)) - Number(isShield(b)));
  const apart = (item: Handheld): boolean => kit.sheet.editing && isShield(item);
  const row = (item: Handheld): RowView => kit.row(item, handheldOptions(item, kit.sheet.editing));
  return { weapons: sorted.filter((item) => !apart(item)).map(row), shields: sorted.filter(apart).map(row) };
}

export function gearSections(kit: SheetKit<Flow>): SectionView[] {
  return SECTIONS.map((type) => ({
    // Rules are read in the compendium, so there is no button to add one.
    type: type !== "flowRule" && type,
    title: kit.say(text(`combat-flow.sheet.section.${type}`)),
    rows: kit.fighter.items
      .filter((item) => item.type === type)
      .map((item) => kit.row(item, gearOptions(item))),
  }));
}

function handheldOptions(item: Handheld, editing: boolean): RowOptions {
  const { hands, block, held } = item.system;
  const weapon = item.type === "flowWeapon" ? item : undefined;
  const inHand =
    takesHands(item) && held && ({ label: text("combat-flow.field.held"), tone: "good" } as const);
  return {
    facts: [
      ...(weapon ? weaponFacts(weapon) : [text("combat-flow.sheet.block", block)]),
      hands > 1 && text("combat-flow.sheet.hands", { hands }),
      wear(item),
    ],
    badge: brokenBadge(item) || (!editing && inHand),
    meter: weapon && meterOf(weapon),
    fields: editing && takesHands(item) ? ["held"] : [],
    dimmed: !isWielded(item),
  };
}

function weaponFacts({ system }: Weapon): (Text | string | false)[] {
  const { damage, kind, size, range, radius, parriesRanged } = system;
  return [
    damage,
    kind === "ranged"
      ? text("combat-flow.budget.metres", { metres: range })
      : text(`combat-flow.kind.${kind}`),
    size !== "standard" && text(`combat-flow.size.${size}`),
    radius > 0 && text("combat-flow.sheet.blast", { radius }),
    parriesRanged && text("combat-flow.field.parriesRanged"),
  ];
}

function meterOf(weapon: Weapon): RowOptions["meter"] {
  const { kind, quantity, loaded, magazine } = weapon.system;
  if (kind === "thrown") return { label: text("combat-flow.sheet.left"), value: quantity };
  return usesRounds(weapon) && { label: text("hud.rounds"), value: loaded, max: magazine };
}

function gearOptions(item: FlowGear): RowOptions {
  if (item.type === "flowKit") return { facts: [text(`combat-flow.activity.${item.system.treats}`)] };
  if (item.type !== "flowArmor") return {};
  const { armor, worn } = item.system;
  const facts = [text("combat-flow.sheet.armor", { armor }), wear(item)];
  return { facts, badge: brokenBadge(item), fields: ["worn"], dimmed: !worn };
}

function wear({ system: { durability } }: Durable): Text | false {
  return durability.value < durability.max && text("combat-flow.sheet.durability", durability);
}

function brokenBadge(item: Durable): RowOptions["badge"] {
  return isBroken(item) && { label: text("combat-flow.sheet.broken"), tone: "grave" };
}
