import { GOODS_TYPES } from "../../rules/red/model/goods.ts";
import type { Red } from "../../rules/red/model/types.ts";
import { odds } from "../../rules/red/odds/index.ts";
import { offers } from "../../rules/red/offers/index.ts";
import { handOverOffer } from "../../rules/red/offers/trade.ts";
import type { Layouts } from "../ruleset-ui.ts";
import { containerView } from "./market/container-view.ts";
import { linkInto, targetLinks } from "./market/links.ts";
import { runLinks } from "./net/deck-view.ts";
import { deviceView } from "./net/device-view.ts";
import { listenToEditor } from "./net/editor-listen.ts";
import { editorView } from "./net/editor-view.ts";
import { objectView } from "./object-view.ts";
import { mookView, PAGES } from "./pages.ts";
import { actorProblems, itemProblems } from "./problems.ts";
import { LISTED_TYPES } from "./rows.ts";
import { hudSkillsView } from "./skills-view.ts";
import { vitalsView } from "./vitals-view.ts";
import { WINDOWS } from "./windows.ts";

const PARTIALS = [
  ...["deck", "device", "line", "editor", "floor", "chip", "pick", "map"].map((name) => `net/${name}`),
  ...["character", "mook", "object", "container", "hud", "vitals", "fight", "stats", "skills"],
  ...["market/account", "market/branch", "market/ledger", "market/purse"],
];

export const LAYOUTS: Layouts<Red> = {
  actionMenu: { offers, odds },
  templates: [...PARTIALS.map((name) => `red/${name}`), ...PAGES.flatMap(({ template }) => template ?? [])],
  sheets: [
    { types: ["character"], template: "red/character", view: vitalsView, tabs: PAGES, lists: LISTED_TYPES },
    { types: ["mook"], template: "red/mook", view: mookView, lists: LISTED_TYPES },
    {
      types: ["container"],
      template: "red/container",
      view: containerView,
      lists: GOODS_TYPES,
      limitedLink: linkInto,
    },
    {
      types: ["architecture"],
      template: "red/net/editor",
      view: editorView,
      lists: ["blackIce", "demon"],
      listen: listenToEditor,
    },
    { types: ["device"], template: "red/net/device", view: deviceView, lists: ["weapon"] },
    { types: ["netCombatant"], template: "red/net/line", view: () => null, lists: [] },
    {
      types: ["cover", "vehicle"],
      template: "red/object",
      view: objectView,
      lists: [],
    },
  ],
  hud: { template: "red/hud", view: hudSkillsView },
  tables: ["rangeTable", "lookupTable", "floorTable"],
  stacking: ["ammo", "gear"],
  lastFields: ["upgrade", "source"],
  windows: WINDOWS,
  ownLinks: runLinks,
  targetLinks,
  handOverOffer,
  itemProblems,
  actorProblems,
};
