import { strict } from "./strict.ts";

type Listener = (...args: never[]) => unknown;

let entries: { id: number; hook: string; listener: Listener; once: boolean }[] = [];
let lastId = 0;

function register(hook: string, listener: Listener, once: boolean): number {
  entries.push({ id: ++lastId, hook, listener, once });
  return lastId;
}

function off(hook: string, which: number | Listener): void {
  entries = entries.filter(
    (entry) => entry.hook !== hook || (entry.id !== which && entry.listener !== which),
  );
}

/** Listeners are not awaited, and one that throws does not stop the rest. */
function dispatch(hook: string, args: unknown[], canCancel: boolean): boolean {
  for (const { id, listener, once } of entries.filter((entry) => entry.hook === hook)) {
    if (once) off(hook, id);
    try {
      if (Reflect.apply(listener, undefined, args) === false && canCancel) return false;
    } catch (error) {
      console.error(`Error in the ${hook} hook`, error);
    }
  }
  return true;
}

export const Hooks = strict("Hooks", {
  on: (hook: string, listener: Listener): number => register(hook, listener, false),
  once: (hook: string, listener: Listener): number => register(hook, listener, true),
  off,
  call: (hook: string, ...args: unknown[]): boolean => dispatch(hook, args, true),
  callAll: (hook: string, ...args: unknown[]): boolean => dispatch(hook, args, false),
});
