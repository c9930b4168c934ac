import script from "./worker.ts?worker&url";

/** A host may serve the system from another origin. A worker cannot start from there, but it can import from there. */
const STARTER = URL.createObjectURL(
  new Blob([`import ${JSON.stringify(script)};`], { type: "text/javascript" }),
);

export function startWorker(): Worker {
  return new Worker(STARTER, { type: "module" });
}
