import type { Ruleset } from "../core/ruleset.ts";
import { resolve, resume } from "./actions.ts";
import { RED_BASICS } from "./basics.ts";
import { onEvent } from "./features/turn/events.ts";
import { whatIsLeft } from "./features/turn/what-is-left.ts";
import type { Red } from "./model/types.ts";

export const RED: Ruleset<Red> = {
  ...RED_BASICS,
  budget: whatIsLeft,
  resolve,
  resume,
  onEvent,
};
