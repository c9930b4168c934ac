import { button, type Child, h, select } from "../core/dom.ts";
import { localize } from "../core/i18n.ts";
import { menus, readSetting, registered, type Setting, writeSetting } from "../core/settings.ts";
import { currentUser } from "../documents/world.ts";
import { tableSwitches } from "../shell/switches.ts";
import { Panel } from "./panel.ts";

function control(id: string, setting: Setting): HTMLElement {
  const value = readSetting(id);
  const save = (next: unknown): Promise<unknown> => writeSetting(id, next);
  if (setting.choices) {
    const choices = Object.entries(setting.choices).map(([key, label]) => [key, localize(label)] as const);
    return select(localize(setting.name ?? id), Object.fromEntries(choices), String(value), save);
  }
  const input =
    typeof value === "boolean"
      ? h("input", { type: "checkbox", name: id, checked: value })
      : h("input", { type: typeof value === "number" ? "number" : "text", name: id, value: String(value) });
  input.addEventListener("change", () => void save(input.type === "checkbox" ? input.checked : input.value));
  return input;
}

function hint(key: string | undefined): Child {
  return key && h("p", { class: "hint" }, localize(key));
}

export class Settings extends Panel {
  static override DEFAULT_OPTIONS = { id: "settings" };

  protected draw(): HTMLElement[] {
    const { isGM } = currentUser();
    const menuRows = [...menus.values()]
      .filter(({ restricted }) => isGM || !restricted)
      .flatMap((menu) => [
        button(localize(menu.label), () => new menu.type().render({ force: true }), "sliders"),
        hint(menu.hint),
      ]);
    const settingRows = [...registered]
      .filter(([, { config, scope }]) => config && (isGM || scope !== "world"))
      .flatMap(([id, setting]) => [
        h("label", { class: "setting" }, localize(setting.name ?? id), control(id, setting)),
        hint(setting.hint),
      ]);
    const system = [h("h2", {}, "Game settings"), ...menuRows, ...settingRows];
    return [h("div", { class: "scrolls" }, ...system, h("h2", {}, "Practice table"), ...tableSwitches())];
  }
}
