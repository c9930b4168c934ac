/** Plain data, as it travels between the server and a browser. */
export type Data = Record<string, unknown>;

export function isData(value: unknown): value is Data {
  if (typeof value !== "object" || value === null) return false;
  const prototype: unknown = Object.getPrototypeOf(value);
  return prototype === Object.prototype || prototype === null;
}

export function isList(value: unknown): value is unknown[] {
  return Array.isArray(value);
}

export function dataOf(value: unknown): Data {
  return isData(value) ? value : {};
}

export function listOf(value: unknown): Data[] {
  return isList(value) ? value.filter(isData) : [];
}

export function textOf(value: unknown): string {
  return typeof value === "string" ? value : "";
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

const ID_CHARACTERS = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789";

export function randomID(length = 16): string {
  return Array.from({ length }, () => ID_CHARACTERS[Math.floor(Math.random() * ID_CHARACTERS.length)]).join(
    "",
  );
}

/** Copies arrays and plain objects. Class instances are shared, as they are by Foundry's own clone. */
export function deepClone(value: unknown): unknown {
  if (isList(value)) return value.map(deepClone);
  return isData(value) ? cloneData(value) : value;
}

export function cloneData(data: Data): Data {
  const clone = { ...data };
  for (const key in clone) if (typeof clone[key] === "object") clone[key] = deepClone(clone[key]);
  return clone;
}

export function getProperty(object: unknown, path: string): unknown {
  let value = object;
  for (const key of path.split(".")) {
    if (typeof value !== "object" || value === null) return undefined;
    value = Reflect.get(value, key);
  }
  return value;
}

export function setProperty(object: object, path: string, value: unknown): void {
  const [key = "", ...rest] = path.split(".");
  if (key === "__proto__" || key === "constructor" || key === "prototype") return;
  if (rest.length === 0) {
    Reflect.set(object, key, value);
    return;
  }
  const inner: unknown = Reflect.get(object, key);
  const next = typeof inner === "object" && inner !== null ? inner : {};
  Reflect.set(object, key, next);
  setProperty(next, rest.join("."), value);
}

/** Turns dotted keys into nesting at every depth, which is why a UUID cannot be a key. */
export function expandObject(data: Data): Data {
  const expand = (value: unknown): unknown => {
    if (isList(value)) return value.map(expand);
    return isData(value) ? expandObject(value) : value;
  };
  const expanded: Data = {};
  for (const [path, value] of Object.entries(data)) setProperty(expanded, path, expand(value));
  return expanded;
}

/** Writes changes into the target: objects merge, arrays are replaced whole, and `-=key` deletes. */
export function merge(target: Data, changes: Data): Data {
  for (const [key, value] of Object.entries(changes)) {
    if (key === "__proto__") continue;
    if (key.startsWith("-=")) Reflect.deleteProperty(target, key.slice(2));
    else target[key] = isData(value) ? merge(dataOf(target[key]), value) : deepClone(value);
  }
  return target;
}

/** The part of the changes that would alter the original. */
export function difference(original: Data, changes: Data): Data {
  const changed: Data = {};
  for (const [key, value] of Object.entries(changes)) {
    const before = original[key];
    if (key.startsWith("-=")) {
      if (key.slice(2) in original) changed[key] = null;
    } else if (isData(value) && isData(before)) {
      const inner = difference(before, value);
      if (Object.keys(inner).length > 0) changed[key] = inner;
    } else if (JSON.stringify(value) !== JSON.stringify(before)) changed[key] = value;
  }
  return changed;
}
