/** Names that the language or a debugger asks of any object. */
const PROBES = ["then", "toJSON"];

export function unimplemented(api: string): never {
  throw new Error(`The practice table does not implement ${api}.`);
}

interface Leeway {
  /** Members that Foundry itself may lack, which read as undefined. */
  absent?: string[];
  /** Whether a system may add members of its own. */
  open?: boolean;
}

/** Makes a namespace throw on any member that it lacks, so that no gap passes for `undefined`. */
export function strict<T extends object>(name: string, members: T, { absent = [], open }: Leeway = {}): T {
  return new Proxy(members, {
    get(target, key): unknown {
      if (typeof key === "symbol" || key in target) return Reflect.get(target, key);
      return PROBES.includes(key) || absent.includes(key) ? undefined : unimplemented(`${name}.${key}`);
    },
    set(target, key, value): boolean {
      if (!open && !(key in target)) unimplemented(`${name}.${String(key)}`);
      return Reflect.set(target, key, value);
    },
  });
}

/** Throws on an option that the table would otherwise ignore. */
export function onlyOptions(api: string, options: object, known: string[]): void {
  const unknown = Object.keys(options).find((key) => !known.includes(key));
  if (unknown !== undefined) unimplemented(`the option "${unknown}" of ${api}`);
}
