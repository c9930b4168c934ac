import { join, relative, resolve } from "node:path";
import { parseArgs } from "node:util";
import { bundleCommand } from "./bundle.ts";
import { ROOT } from "./sources.ts";
import { buildSystem, zipSystem } from "./system.ts";

try {
  const { values } = parseArgs({
    options: {
      without: { type: "string", multiple: true, default: [] },
      "without-ice": { type: "boolean", default: false },
      repository: { type: "string" },
      out: { type: "string", default: join(ROOT, "dist") },
      "system-only": { type: "boolean", default: false },
    },
  });
  const dist = resolve(values.out);
  const system = join(dist, "flatline");
  const without = values.without.flatMap((ids) => ids.split(","));
  await buildSystem(system, { without, withoutIce: values["without-ice"], repository: values.repository });
  if (!values["system-only"]) {
    zipSystem(system);
    await bundleCommand(dist, without);
  }
  console.error(`Built ${relative(".", system)}`);
} catch (error) {
  console.error(`The build failed. ${error instanceof Error ? error.message : String(error)}`);
  process.exitCode = 1;
}
