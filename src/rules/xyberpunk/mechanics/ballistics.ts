import { requireFormula, type Formula } from "../../core/dice.ts";
import { refuse } from "../../core/refusal.ts";
import type { DataOf } from "../../core/shape.ts";
import { text } from "../../core/text.ts";
import type { Hit, ItemOf, XyberSituation } from "../model/game.ts";
import type { LOAD } from "../model/item-shapes.ts";
import { tablesOf, type Tables } from "../model/tables.ts";
import type { Ammo, Band } from "../model/vocabulary.ts";

type Load = DataOf<typeof LOAD>;
type Calibre = ItemOf<"xyberCalibre">;

export function calibreOf({ library }: XyberSituation, { calibre }: Load): Calibre {
  return library.find("xyberCalibre", calibre) ?? refuse(text("xyberpunk.refuse.noCalibre", { calibre }));
}

export function ammoFor({ system }: Calibre): Ammo[] {
  return system.family === "shotgun" ? ["shot", "slug"] : ["standard", "ap"];
}

/** Penetration follows the damage die, so it holds for any weapon that rolls d10s. */
export function penetrationOf(
  { penetration }: Tables,
  { pools }: Formula,
  ammo: Ammo = "standard",
): Pick<Hit, "armorDivisor" | "halved"> {
  if (pools.some(({ sides }) => sides === 10)) return ammo === "ap" ? penetration.d10Ap : penetration.d10;
  return ammo === "ap" ? penetration.d6Ap : penetration.d6;
}

/** What one round does at a range. Ruling: slugs lose dice as shot does, but meet armor as any bullet does. */
export function bulletAt(situation: XyberSituation, load: Load, band: Band): Hit {
  const tables = tablesOf(situation);
  const calibre = calibreOf(situation, load);
  if (!ammoFor(calibre).includes(load.ammo)) {
    const ammo = text(`xyberpunk.ammo.${load.ammo}`);
    refuse(text("xyberpunk.refuse.wrongAmmo", { calibre: calibre.name, ammo }));
  }
  const listed = requireFormula(calibre.system.damage, calibre.name);
  const formula = { ...listed, bonus: listed.bonus + load.damageBonus };
  const bullet = { formula, ...penetrationOf(tables, formula, load.ammo) };
  if (calibre.system.family !== "shotgun") return bullet;

  const { armorDivisor, diceLost } = tables.shotgun[band];
  const asShot = load.ammo === "shot" || situation.rules.slugsAsShot;
  return { ...(asShot ? { armorDivisor } : bullet), formula: lessDice(formula, diceLost) };
}

function lessDice(formula: Formula, lost: number): Formula {
  const pools = formula.pools.map((pool, i) =>
    i === 0 ? { ...pool, count: Math.max(0, pool.count - lost) } : pool,
  );
  return { ...formula, pools };
}
