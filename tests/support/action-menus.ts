import { LAYOUTS as combat } from "../../src/applications/combat-flow/layouts.ts";
import { LAYOUTS as red } from "../../src/applications/red/layouts.ts";
import { LAYOUTS as redmenace } from "../../src/applications/redmenace/layouts.ts";
import { LAYOUTS as steel } from "../../src/applications/steel-and-chaos/layouts.ts";
import { LAYOUTS as xyberpunk } from "../../src/applications/xyberpunk/layouts.ts";

const LAYOUTS = { red, xyberpunk, "combat-flow": combat, redmenace, "steel-and-chaos": steel };

/** The offers and odds that an arena's sheets would show. */
export function actionMenuOf({ ruleset }) {
  return LAYOUTS[ruleset.id].actionMenu;
}
