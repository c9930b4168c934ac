import type { Page } from "@playwright/test";

/** Types key by key, with a press of Tab for each tab character. */
export async function typeKeys({ keyboard }: Page, keys: string) {
  for (const part of keys.split(/(\t)/)) await (part === "\t" ? keyboard.press("Tab") : keyboard.type(part));
}
