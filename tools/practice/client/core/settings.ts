import { deepClone } from "../../shared/data.ts";
import type { ApplicationV2 } from "../applications/application.ts";
import { DataField } from "../data/fields.ts";
import { request, session } from "./connection.ts";
import { Hooks } from "./hooks.ts";
import { strict } from "./strict.ts";

export interface Setting {
  name?: string;
  hint?: string;
  scope?: "world" | "client" | "user";
  config?: boolean;
  type?: unknown;
  choices?: Record<string, string>;
  default?: unknown;
  onChange?(value: unknown): void;
}

interface Menu {
  name: string;
  label: string;
  hint?: string;
  icon?: string;
  restricted?: boolean;
  type: new () => ApplicationV2;
}

export const registered = new Map<string, Setting>([
  ["core.diceConfiguration", { scope: "client", type: Object, default: {} }],
]);
export const menus = new Map<string, Menu>();

function settingFor(id: string): Setting {
  const setting = registered.get(id);
  if (!setting) throw new Error(`"${id}" is not a registered game setting`);
  return setting;
}

function cast({ type }: Setting, value: unknown): unknown {
  if (type instanceof DataField) return type.clean(deepClone(value));
  if (value === null) return null;
  if (type === Number) return Number(value);
  return type === Boolean ? Boolean(value) : deepClone(value);
}

export function readSetting(id: string): unknown {
  const setting = settingFor(id);
  const saved = localStorage.getItem(`${session.userId}.${id}`);
  const local: unknown = saved === null ? undefined : JSON.parse(saved);
  return cast(setting, (setting.scope === "world" ? session.world.settings[id] : local) ?? setting.default);
}

export async function writeSetting(id: string, input: unknown): Promise<unknown> {
  const setting = settingFor(id);
  const value = cast(setting, input);
  const fault = setting.type instanceof DataField ? setting.type.faults(value, id)[0] : undefined;
  if (fault) throw new Error(fault);
  if (setting.scope === "world") await request((ticket) => ({ kind: "set", ticket, key: id, value }));
  else {
    localStorage.setItem(`${session.userId}.${id}`, JSON.stringify(value));
    setting.onChange?.(value);
    Hooks.callAll("clientSettingChanged", id, value, {});
  }
  return value;
}

export function receiveSetting(id: string, value: unknown): void {
  if (JSON.stringify(session.world.settings[id]) === JSON.stringify(value)) return;
  session.world.settings[id] = value;
  registered.get(id)?.onChange?.(readSetting(id));
}

export const settings = strict("game.settings", {
  register: (scope: string, key: string, setting: Setting): void =>
    void registered.set(`${scope}.${key}`, setting),
  registerMenu: (scope: string, key: string, menu: Menu): void => void menus.set(`${scope}.${key}`, menu),
  get: (scope: string, key: string): unknown => readSetting(`${scope}.${key}`),
  set: (scope: string, key: string, value: unknown): Promise<unknown> =>
    writeSetting(`${scope}.${key}`, value),
});
