import type { Dialect } from "./dialect.ts";

/** Each ruleset's additions to the scenario format, by its id. */
export const DIALECTS: Readonly<Record<string, Dialect>> = {};
