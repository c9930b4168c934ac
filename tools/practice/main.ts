import { parseArgs } from "node:util";
import * as v from "valibot";
import { fightIds } from "./server/fight.ts";
import { bundleClient } from "./server/routes.ts";
import { loadSystem } from "./server/system.ts";
import { startTable } from "./server/table.ts";
import { getProperty, messageOf } from "./shared/data.ts";
import { generation } from "./shared/protocol.ts";

const USAGE = `Usage: npm start -- [--port N] [--generation 13|14] [--fight ${[...fightIds(), "none"].join("|")}]`;

async function main(): Promise<void> {
  const { values } = parseArgs({
    options: {
      port: { type: "string", default: "30013" },
      generation: { type: "string", default: "13" },
      fight: { type: "string", default: "red" },
      help: { type: "boolean", short: "h" },
    },
  });
  if (values.help) {
    console.log(USAGE);
    return;
  }
  if (!/^\d+$/.test(values.port) || Number(values.port) > 65_535) {
    throw new Error(`The port must be a whole number up to 65535, not "${values.port}".`);
  }
  const table = await startTable({
    port: Number(values.port),
    generation: v.parse(generation, Number(values.generation)),
    fight: values.fight === "none" ? null : values.fight,
    system: await loadSystem(process.env.FLATLINE_DIST ?? "dist/flatline"),
    client: await bundleClient(),
  });
  console.log(`The practice table is at ${table.url}\nPress Ctrl+C to stop it.`);
}

try {
  await main();
} catch (error) {
  const isPortTaken = getProperty(error, "code") === "EADDRINUSE";
  console.error(isPortTaken ? "That port is in use. Choose another with --port." : messageOf(error));
  console.error(USAGE);
  process.exitCode = 1;
}
