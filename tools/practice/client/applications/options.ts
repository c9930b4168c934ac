import type { Data } from "../../shared/data.ts";
import { onlyOptions } from "../core/strict.ts";
import type { ClientDocument } from "../documents/document.ts";

export interface Position {
  top?: number;
  left?: number;
  width?: number | "auto";
  height?: number | "auto";
}

interface WindowOptions {
  frame?: boolean;
  positioned?: boolean;
  title?: string;
  icon?: string | false;
  resizable?: boolean;
}

interface FormOptions {
  handler?: (event: Event, form: HTMLFormElement) => unknown;
  submitOnChange?: boolean;
}

type ClickAction = (event: MouseEvent, target: HTMLElement) => unknown;

export interface Options {
  id: string;
  tag: string;
  classes: string[];
  window: WindowOptions;
  position: Position;
  form: FormOptions;
  actions: Record<string, ClickAction>;
  document?: ClientDocument;
}

export interface RenderOptions extends Data {
  force?: boolean;
  isFirstRender?: boolean;
  parts?: string[];
  position?: Position;
  window?: WindowOptions;
}

export const BASE_OPTIONS: Options = {
  id: "app-{id}",
  tag: "div",
  classes: [],
  window: { frame: true, positioned: true, title: "" },
  position: { width: "auto", height: "auto" },
  form: {},
  actions: {},
};

/** Objects merge and lists grow, from the base class down to the constructor's own options. */
export function mergeOptions(base: Options, extra: Partial<Options>): Options {
  onlyOptions("a window", extra.window ?? {}, ["frame", "positioned", "title", "icon", "resizable"]);
  onlyOptions("a form", extra.form ?? {}, ["handler", "submitOnChange"]);
  return {
    ...base,
    ...extra,
    classes: [...base.classes, ...(extra.classes ?? [])],
    window: { ...base.window, ...extra.window },
    position: { ...base.position, ...extra.position },
    form: { ...base.form, ...extra.form },
    actions: { ...base.actions, ...extra.actions },
  };
}
