import type { Ruleset } from "../core/ruleset.ts";
import { resolve, resume } from "./actions.ts";
import { XYBERPUNK_BASICS } from "./basics.ts";
import { onEvent } from "./features/schedule.ts";
import { budget } from "./mechanics/turn.ts";
import type { Xyberpunk } from "./model/game.ts";

export const XYBERPUNK: Ruleset<Xyberpunk> = {
  ...XYBERPUNK_BASICS,
  budget,
  resolve,
  resume,
  onEvent,
};
