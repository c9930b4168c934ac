import type { Xyberpunk } from "../../rules/xyberpunk/model/game.ts";
import type { SheetKit } from "../sheets/sheet-kit.ts";

export type Kit = SheetKit<Xyberpunk>;
