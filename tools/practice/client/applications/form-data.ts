import type { Data } from "../../shared/data.ts";
import type { ProseMirrorElement } from "./prose-mirror.ts";

type Control = HTMLInputElement | HTMLSelectElement | HTMLTextAreaElement | ProseMirrorElement;

function valueOf(control: Control): unknown {
  if (control instanceof HTMLSelectElement && control.multiple) {
    return [...control.selectedOptions].map(({ value }) => value);
  }
  if (control instanceof HTMLInputElement && control.type === "checkbox") {
    if (!control.hasAttribute("value")) return control.checked;
    return control.checked ? control.value : null;
  }
  const isNumeric = control instanceof HTMLInputElement && ["number", "range"].includes(control.type);
  if (isNumeric || control.dataset.dtype === "Number")
    return control.value === "" ? null : Number(control.value);
  return control.dataset.dtype === "Boolean" ? control.value === "true" : control.value;
}

/** Every named, enabled control of a form, under flat keys. Controls that share a name give a list. */
export class FormDataExtended {
  readonly object: Data = {};

  constructor(form: HTMLFormElement) {
    const groups = new Map<string, Control[]>();
    for (const control of form.querySelectorAll<Control>(
      ":is(input, select, textarea, prose-mirror)[name]:enabled",
    )) {
      const name = control.getAttribute("name") ?? "";
      if (name !== "") groups.set(name, [...(groups.get(name) ?? []), control]);
    }
    for (const image of form.querySelectorAll<HTMLElement>("img[data-edit]")) {
      this.object[image.dataset.edit ?? ""] = image.getAttribute("src");
    }
    for (const [name, controls] of groups) {
      if (controls.every((control) => control.matches("[type=radio]"))) {
        const chosen = controls.find((control) => control.matches(":checked"));
        this.object[name] = chosen ? valueOf(chosen) : null;
      } else this.object[name] = controls.length > 1 ? controls.map(valueOf) : controls.map(valueOf)[0];
    }
  }
}
