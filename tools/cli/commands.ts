import type { Command } from "./command.ts";
import { forecast } from "./forecast.ts";
import { importCommand } from "./import.ts";
import { install } from "./install.ts";
import { replay } from "./replay.ts";

/** Every command, in the order that the help lists them. */
export const COMMANDS: readonly Command[] = [install, replay, importCommand, forecast];
