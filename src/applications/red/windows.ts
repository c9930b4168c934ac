import type { Layouts } from "../ruleset-ui.ts";
import { rollLifepath } from "./lifepath.ts";

/** RED's windows, by the names that links give them. Each loads on first use. */
export const WINDOWS: Layouts["windows"] = {
  shop: async (opening) => (await import("./market/shop-window.ts")).SHOP.open(opening),
  search: async (opening) => (await import("./market/search-window.ts")).SEARCH.open(opening),
  give: async (opening) => (await import("./market/give-window.ts")).GIVING.open(opening),
  run: async (opening) => (await import("./net/run-window.ts")).RUN_PANEL.open(opening),
  crew: async (opening) => (await import("./crew/window.ts")).CREW.open(opening),
  creation: async (opening) => (await import("./creation/window.ts")).openCreation(opening),
  lifepathTables: async () => (await import("./creation/tables-window.ts")).openLifepathTables(),
  rollLifepath,
};
