import { readFileSync } from "node:fs";

/** An invented file, in a layout that GMs use. */
export const fixture = (name) => readFileSync(new URL(`fixtures/${name}`, import.meta.url), "utf8");
