import { text } from "../../rules/core/text.ts";
import { abilityBonus } from "../../rules/red/derive/awareness.ts";
import type { Profile } from "../../rules/red/derive/profile.ts";
import { ABILITIES } from "../../rules/red/model/actors.ts";
import type { RowView } from "../sheets/views.ts";
import type { Kit } from "./person-kit.ts";
import { ailmentRows, weaponRows } from "./rows.ts";

export interface FightView {
  readonly weapons: readonly RowView[];
  readonly ailments: readonly RowView[];
  readonly standing: readonly string[];
  readonly awareness: readonly string[];
}

export function fightView(kit: Kit, profile: Profile): FightView {
  const { person } = profile;
  return {
    weapons: weaponRows(kit, profile),
    ailments: ailmentRows(kit, person),
    standing: standingTags(kit, profile),
    awareness: ABILITIES.filter((ability) => abilityBonus(person, ability) > 0).map(
      (ability) => `${kit.say(text(`red.ability.${ability}`))} ${abilityBonus(person, ability)}`,
    ),
  };
}

/** Whom they hold, fear or ride with, which nothing else on the sheet names. */
function standingTags(kit: Kit, { person }: Profile): string[] {
  const { grapple, seat, cowedBy } = person.system;
  const ties = [
    [grapple.shield ? "shieldedBy" : "holding", grapple.holding],
    ["heldBy", grapple.heldBy],
    [seat.driving ? "driving" : "riding", seat.vehicle],
  ] as const;
  const tie = (kind: string, name: string): string => kit.say(text(`red.sheet.tie.${kind}`, { name }));
  return [
    ...ties.flatMap(([kind, id]) => {
      const other = kit.situation.fighters.get(id);
      return other ? tie(kind, other.name) : [];
    }),
    ...cowedBy.map(({ id, name }) => tie("cowedBy", kit.situation.fighters.get(id)?.name ?? name)),
  ];
}
