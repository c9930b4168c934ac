import { expect, type Locator, type Page } from "@playwright/test";
import axe from "axe-core";

/** A name that is long, has no good place to break, and would be markup if it were not escaped. */
export const AWKWARD = `"'><samp>{name}</samp> &amp; Featherstonehaugh-Cholmondeley the Interminable`;

export async function loadAxe(page: Page) {
  await page.evaluate(axe.source);
}

/**
 * Looks over what Flatline drew inside an element, and reports every fault: what axe finds in either theme, markup
 * from an awkward name, a language key that was not worded, and anything that sticks out at the side.
 */
export async function inspect(area: Locator, what: string, { colours = true } = {}) {
  await expect(area.locator(".fl-root").first()).toBeVisible();
  const faults = await area.evaluate(async (element, colours) => {
    // Found afresh each time, since a window may redraw while axe runs.
    const ours = () => [...element.querySelectorAll(".fl-root, .form-footer")];
    const found = [];
    const opening = (node) => node.outerHTML.slice(0, 140);

    const runAxe = async (options, theme) => {
      // Only experimental and media rules read what is preloaded, and the report quotes markup, not selectors.
      const lean = { reporter: "no-passes", resultTypes: ["violations"], preload: false, selectors: false };
      const { violations } = await window.axe.run(ours(), { ...options, ...lean });
      for (const { id, nodes } of violations) found.push(`${id} (${theme}): ${nodes[0].html.slice(0, 140)}`);
    };
    await runAxe({ rules: { "color-contrast": { enabled: colours } } }, "its own theme");
    if (colours) {
      // The chat log sets a theme of its own, so the nearest themed element is the one to switch.
      const { classList } = element.closest(".theme-dark, .theme-light");
      const switchTheme = () => ["theme-dark", "theme-light"].forEach((name) => classList.toggle(name));
      switchTheme();
      await runAxe({ runOnly: ["color-contrast"] }, "the other theme");
      switchTheme();
    }

    for (const node of document.querySelectorAll("samp"))
      found.push(`markup: ${opening(node.parentElement)}`);
    for (const key of element.innerHTML.match(/FLATLINE\.[\w.-]+/g) ?? []) found.push(`not worded: ${key}`);
    for (const root of ours()) {
      const { left, right } = root.getBoundingClientRect();
      const outside = [...root.querySelectorAll("*")].find((node) => {
        const box = node.getBoundingClientRect();
        const isShown = box.width > 0 && getComputedStyle(node).clipPath === "none";
        return isShown && (box.left < left - 1 || box.right > right + 1);
      });
      if (outside) found.push(`sticks out: ${opening(outside)}`);
    }
    return found;
  }, colours);
  expect.soft(faults, what).toEqual([]);
}
