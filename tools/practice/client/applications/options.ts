import type { Data } from "../../shared/data.ts";
import type { ClientDocument } from "../documents/document.ts";
import type { FormDataExtended } from "./form-data.ts";

export interface Position {
  top?: number;
  left?: number;
  width?: number | "auto";
  height?: number | "auto";
}

export interface WindowOptions {
  frame?: boolean;
  positioned?: boolean;
  title?: string;
  icon?: string | false;
  resizable?: boolean;
  contentTag?: string;
  contentClasses?: string[];
  controls?: { icon: string; label: string; action: string }[];
}

export interface FormOptions {
  handler?(event: Event, form: HTMLFormElement, formData: FormDataExtended): unknown;
  submitOnChange?: boolean;
  closeOnSubmit?: boolean;
}

type ClickAction = (event: MouseEvent, target: HTMLElement) => unknown;

export interface Options {
  id: string;
  tag: string;
  classes: string[];
  window: WindowOptions;
  position: Position;
  form: FormOptions;
  actions: Record<string, ClickAction | { handler: ClickAction; buttons: number[] }>;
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
  window: { frame: true, positioned: true, title: "", contentTag: "section" },
  position: { width: "auto", height: "auto" },
  form: {},
  actions: {},
};

/** Objects merge and lists grow, from the base class down to the constructor's own options. */
export function mergeOptions(base: Options, extra: Partial<Options>): Options {
  return {
    ...base,
    ...extra,
    classes: [...base.classes, ...(extra.classes ?? [])],
    window: {
      ...base.window,
      ...extra.window,
      contentClasses: [...(base.window.contentClasses ?? []), ...(extra.window?.contentClasses ?? [])],
      controls: [...(base.window.controls ?? []), ...(extra.window?.controls ?? [])],
    },
    position: { ...base.position, ...extra.position },
    form: { ...base.form, ...extra.form },
    actions: { ...base.actions, ...extra.actions },
  };
}
