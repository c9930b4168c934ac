import { IMPLANT_DETAILS } from "./red.ts";
import type { Step } from "./step.ts";

/** The steps from format 1 to format 2, in order. A ruleset's steps go in a file that is named after it. */
export const STEPS: readonly Step[] = [IMPLANT_DETAILS];
