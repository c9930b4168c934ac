/** A host may serve the system from another origin. A worker cannot start from there, but it can import from there. */
export function startWorker(script: string): Worker {
  const starter = new Blob([`import ${JSON.stringify(script)};`], { type: "text/javascript" });
  return new Worker(URL.createObjectURL(starter), { type: "module" });
}
