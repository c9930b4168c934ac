import type { Data } from "../../rules/core/data.ts";
import { initialData } from "../../rules/core/shape.ts";
import { humanityOf } from "../../rules/red/derive/profile.ts";
import { HOUSE_RULES } from "../../rules/red/model/house-rules.ts";
import type { RedSituation } from "../../rules/red/model/types.ts";
import { RED_DIALECT } from "../../simulation/red/dialect.ts";
import type { OtherDocument } from "../origin.ts";
import type { Imported } from "./imported.ts";
import type { Stock } from "./stock.ts";

/** The report that a replay gives of a fighter, with what only an import has to show. */
export function reportOn({ fighter, count, origin }: Imported, { library }: Stock): Data {
  const rules = initialData(HOUSE_RULES);
  const alone: RedSituation = {
    fighters: new Map([[fighter.id, fighter]]),
    fight: null,
    space: null,
    rules,
    library,
    now: 0,
    gameTime: 0,
    newId: () => "",
  };
  const report = RED_DIALECT.report(fighter, rules, alone);
  const { role, rank } = fighter.system;
  const { value, max } = humanityOf(fighter);
  return {
    ...report,
    ...(origin?.id && { id: origin.id }),
    // A stat block's EMP already counts its chrome, which would otherwise come off the maximum a second time.
    ...(fighter.type === "mook" && { maxHumanity: Math.max(0, value, max) }),
    role: role === "none" ? null : { name: role, rank },
    gear: fighter.items.filter(({ type }) => type !== "weapon" && type !== "injury").map(({ name }) => name),
    count,
  };
}

export function reportOnOther({ kind, document, origin }: OtherDocument): Data {
  const { name, type, system } = document;
  const items = kind === "Actor" ? document.items.map((item) => item.name) : undefined;
  return { id: origin?.id, name, type, system, items };
}
