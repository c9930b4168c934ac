import type { RequestListener, ServerResponse } from "node:http";
import { createRequire } from "node:module";
import path from "node:path";
import { fileURLToPath } from "node:url";
import sirv from "sirv";
import { build } from "vite";
import { coreIcon } from "./core-icons.ts";
import type { System } from "./system.ts";

const ROOT = fileURLToPath(new URL("..", import.meta.url));

/** Bundles the browser half in memory. Render hooks are named after classes, so names are kept. */
export async function bundleClient(): Promise<string> {
  const result = await build({
    configFile: false,
    root: ROOT,
    publicDir: false,
    logLevel: "error",
    build: {
      write: false,
      minify: false,
      target: "es2023",
      lib: { entry: "client/main.ts", formats: ["es"] },
      rolldownOptions: { output: { keepNames: true } },
    },
  });
  const [bundle] = [result].flat();
  if (!bundle || !("output" in bundle)) throw new Error("The practice table's client did not build.");
  return bundle.output[0].code;
}

function packageFolder(name: string): string {
  return path.dirname(createRequire(import.meta.url).resolve(`${name}/package.json`));
}

function send(response: ServerResponse, type: string, body: string | undefined): void {
  if (body === undefined) response.writeHead(404).end("Not found");
  else response.writeHead(200, { "Content-Type": `${type}; charset=utf-8` }).end(body);
}

export function routes(system: System, client: string): RequestListener {
  const folders = Object.entries({
    [`/systems/${system.manifest.id}/`]: system.folder,
    "/fonts/awesome/": packageFolder("@fortawesome/fontawesome-free"),
    "/fonts/barlow/": packageFolder("@fontsource/barlow"),
    "/": path.join(ROOT, "public"),
  }).map(([prefix, folder]) => ({ prefix, serve: sirv(path.resolve(folder), { dev: true, etag: true }) }));

  return (request, response) => {
    const [url = "/"] = request.url?.split("?") ?? [];
    const pack = /^\/packs\/(.+)\.json$/.exec(url)?.[1];
    const icon = /^\/icons\/svg\/(.+)\.svg$/.exec(url)?.[1];
    const folder = folders.find(({ prefix }) => url.startsWith(prefix));
    if (url === "/table.mjs") send(response, "text/javascript", client);
    else if (pack) send(response, "application/json", JSON.stringify(system.packs.get(pack)));
    else if (icon) send(response, "image/svg+xml", coreIcon(icon));
    else if (folder) {
      request.url = url.slice(folder.prefix.length - 1);
      folder.serve(request, response);
    } else send(response, "text/plain", undefined);
  };
}
