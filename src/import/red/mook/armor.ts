import { text, type Text } from "../../../rules/core/text.ts";
import { LOCATIONS, type HitLocation } from "../../../rules/red/model/items.ts";
import type { RedItem } from "../../../rules/red/model/types.ts";
import type { Context } from "../imported.ts";
import { blank, restated } from "../person.ts";
import type { Draft } from "./draft.ts";
import type { Remark } from "./remarks.ts";

type Armor = RedItem<"armor">;

/** What an NPC wears. Our ruling: armor known only by its SP has no penalty, unless one is stated. */
export function armorFor({ armor, figures }: Draft, { stock, say }: Context, remarks: Remark[]): Armor[] {
  const hasNumbers = LOCATIONS.some((location) => armor[location].sp !== undefined);
  const stated = figures.get("penalty");
  const pieces: Armor[] = [];
  for (const location of LOCATIONS) {
    const { name, sp, most } = armor[location];
    const model = name === undefined ? undefined : stock.armorIn(name, location);
    // "Kevlar, Body 7" leaves the head bare, but a head with armor of its own name needs no number.
    const isBare = sp === undefined && hasNumbers && armor.head.name === armor.body.name;
    const now = isBare ? 0 : (sp ?? model?.system.sp[location]);
    if (now === undefined && name !== undefined && (location === "body" || name !== armor.body.name))
      remarks.push({ key: "armorKind", data: { name } });
    const whole = Math.max(now ?? 0, most ?? 0);
    if (whole === 0 && (now !== undefined || name === undefined)) continue;

    const twin = model && pieces[0]?.system.key === model.system.key ? pieces.pop() : undefined;
    const piece = twin ?? bare(model ?? blank("armor", say(nameFor(name, location))));
    const numbers = { sp: { [location]: whole }, ablation: { [location]: whole - (now ?? 0) } };
    pieces.push(restated(piece, { ...numbers, penalty: stated === undefined ? stated : Math.abs(stated) }));
  }
  return pieces;
}

/** An implant listed among the gear must not raise an SP that was stated. */
export function cappedBy({ armor }: Draft, implant: Armor): Armor {
  const capped = (location: HitLocation): number =>
    Math.min(implant.system.sp[location], armor[location].sp ?? Infinity);
  return restated(implant, { sp: { head: capped("head"), body: capped("body") } });
}

function bare(armor: Armor): Armor {
  return restated(armor, { sp: { head: 0, body: 0 } });
}

export function nameFor(name: string | undefined, location: HitLocation): Text {
  return text("import.name.piece", {
    name: name ?? text("import.name.armor"),
    location: text(`red.location.${location}`),
  });
}
