import type { Patch } from "../../../rules/core/data.ts";
import { ABILITIES } from "../../../rules/red/model/actors.ts";
import { MAKER_SPECIALTIES, MOST_RANK, type Role } from "../../../rules/red/model/campaign.ts";
import type { Person } from "../../../rules/red/model/types.ts";
import { keyOf } from "../../names.ts";
import { roleNamed } from "../vocabulary.ts";
import type { Fields } from "./fields.ts";
import type { Inventory } from "./inventory.ts";

/** Its "Surgery Skill" and "Medical Tech Skill" only repeat what these points give. */
const MEDICINE = {
  surgery: "Surgery",
  pharmaceuticals: "Medical Tech (Pharmaceuticals)",
  cryosystem: "Medical Tech (Cryosystem Operation)",
};

/** Every role with its points, the active one first. An invented role, or a second copy of one, is `unused`. */
export function rolesIn(inventory: Inventory): { role: Patch<Person["system"]>; unused: Fields[] } {
  const isActive = (item: Fields): boolean =>
    item.text("name") === inventory.actor.text("system.roleInfo.activeRole");
  const items = inventory.ofType("role").sort((a, b) => Number(isActive(b)) - Number(isActive(a)));
  const held = new Map<Role, Fields>();
  const unused = [];
  for (const item of items) {
    const role = roleNamed(keyOf(item.text("name"))) ?? roleNamed(keyOf(item.text("system.mainRoleAbility")));
    if (role && !held.has(role)) held.set(role, item);
    else unused.push(item);
  }
  for (const item of unused) inventory.remark("kept", item, { type: "role" });

  const points = (role: Role, names: readonly (readonly [string, string])[]): Record<string, number> => {
    const abilities = held.get(role)?.each("system.abilities") ?? [];
    const rankIn = (name: string): number =>
      abilities.find((ability) => ability.is("name", name))?.count("rank", MOST_RANK) ?? 0;
    return Object.fromEntries(names.map(([id, name]) => [id, rankIn(name)]));
  };
  const medicine = points("medtech", Object.entries(MEDICINE));
  const medtech = held.get("medtech");
  if (medtech && medicine.pharmaceuticals)
    inventory.remark("drugChoices", medtech, { count: medicine.pharmaceuticals });

  const [first, ...otherRoles] = [...held].map(([role, item]) => ({
    role,
    rank: item.count("system.rank", MOST_RANK) ?? 0,
  }));
  const awareness = ABILITIES.map((id) => [id, id] as const);
  const maker = MAKER_SPECIALTIES.map((id) => [id, `${id} Expertise`] as const);
  return {
    role: {
      ...first,
      otherRoles,
      awareness: points("solo", awareness),
      maker: points("tech", maker),
      medicine,
    },
    unused,
  };
}
