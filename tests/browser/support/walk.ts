import { expect, type CDPSession, type Locator } from "@playwright/test";
import type { Shape } from "../../../src/rules/core/shape.ts";

/** How many tab stops are typed through between two pauses. */
const BURST = 24;
const KEY_CODES = { Tab: 9, Enter: 13, ArrowUp: 38, ArrowDown: 40 };

/** Every field that a user may edit, by its path. A list stands for its first row. */
export function fieldsOf(shape: Shape, parent = "") {
  return Object.entries(shape).flatMap(([key, field]) => {
    if (field.internal) return [];
    if (field.kind === "group") return fieldsOf(field.fields, `${parent}${key}.`);
    if (field.kind === "list") return fieldsOf({ 0: field.of }, `${parent}${key}.`);
    return [[parent + key, field]];
  });
}

/** Real key presses, sent without waiting for each to be handled, as a fast typist's are. */
async function press(keyboard: CDPSession, keys: string[]) {
  const events = keys.flatMap((key) => {
    const text = key === "Enter" ? "\r" : key.length === 1 ? key : undefined;
    const common = { key, windowsVirtualKeyCode: KEY_CODES[key] ?? key.toUpperCase().charCodeAt(0) };
    return [
      { ...common, type: text ? "keyDown" : "rawKeyDown", text },
      { ...common, type: "keyUp" },
    ] as const;
  });
  await Promise.all(events.map((event) => keyboard.send("Input.dispatchKeyEvent", event)));
}

/** Runs in the page: puts the focus on the first field still to do, and gives the keys for a run of tab stops. */
function nextBurst(sheet, { fields, done, most }) {
  const stops = [...sheet.querySelectorAll(".fl-root :is(input, select, button, [tabindex])")].filter(
    (each) => each.checkVisibility() && !each.disabled && (each.type !== "radio" || each.checked),
  );
  const isDue = (each) =>
    !each.closest("[data-item-id]") && each.dataset.path in fields && !done.includes(each.dataset.path);
  // A pool holds no more than its maximum, so that is typed first.
  const maximum = stops.findIndex((each) => isDue(each) && each.dataset.path.endsWith(".max"));
  const first = maximum >= 0 ? maximum : stops.findIndex(isDue);
  if (first < 0) return null;
  if (stops[first] !== document.activeElement) {
    stops[first].focus();
    stops[first].select?.();
  }

  const [keys, typed] = [[], {}];
  const run = stops.slice(first, first + (maximum >= 0 ? 1 : most));
  for (const control of run.slice(0, run.findLastIndex(isDue) + 1)) {
    const { path } = control.dataset;
    const serial = done.length + Object.keys(typed).length;
    if (isDue(control) && !(path in typed)) {
      if (control.type === "checkbox") {
        typed[path] = !control.checked;
        keys.push(" ");
      } else if (control.options) {
        const step = control.selectedIndex < control.length - 1 ? 1 : -1;
        typed[path] = control.options[control.selectedIndex + step].value;
        keys.push(step > 0 ? "ArrowDown" : "ArrowUp");
      } else if (control.type === "number") {
        const { min = 0, max = 99 } = fields[path];
        const [low, high] = path.endsWith(".value")
          ? [1, 2]
          : path.endsWith(".max")
            ? [50, 99]
            : [Math.ceil(min), max];
        const pick = (n) => low + (n % (high - low + 1));
        typed[path] = pick(serial + 11) === control.valueAsNumber ? pick(serial + 12) : pick(serial + 11);
        keys.push(...String(typed[path]));
      } else {
        typed[path] = `q${serial}`;
        keys.push(...typed[path]);
      }
    }
    keys.push("Tab");
  }
  return { keys, typed };
}

/**
 * Gives each empty list on a sheet's page a row, then types a new value into each of `fields` that the page shows
 * and `typed` does not hold yet, and notes it there.
 * @param pause Milliseconds to wait between bursts, with the next field selected, while the server's answers arrive.
 */
export async function typeThrough(sheet: Locator, keyboard: CDPSession, { fields, typed, pause }) {
  const empty = sheet.locator(".fl-group--list:not(:has(.fl-list-row)) > [data-list]");
  for (let left = await empty.count(); left > 0; left = await empty.count()) {
    const id = await empty.first().evaluate((button) => (button.focus(), button.id));
    await press(keyboard, ["Enter"]);
    await expect(sheet.locator(`.fl-list-row + [id="${id}"]`)).toBeAttached();
  }

  for (;;) {
    const burst = await sheet.evaluate(nextBurst, { fields, done: Object.keys(typed), most: BURST });
    if (!burst) break;
    await press(keyboard, burst.keys);
    Object.assign(typed, burst.typed);
    await sheet.page().waitForTimeout(pause);
  }

  const paths = await sheet
    .locator("prose-mirror")
    .evaluateAll((all) => all.map(({ dataset }) => dataset.path));
  for (const path of paths.filter((each) => !(each in typed))) {
    await sheet.locator(`prose-mirror[data-path="${path}"] button`).focus();
    typed[path] = "ok";
    await press(keyboard, ["Enter", ...typed[path]]);
  }
}
