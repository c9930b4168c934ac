import { mkdirSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";

export function write(file: string, content: string | Uint8Array): void {
  mkdirSync(dirname(file), { recursive: true });
  writeFileSync(file, content);
}

export function writeJson(file: string, data: unknown): void {
  write(file, `${JSON.stringify(data, null, 2)}\n`);
}
