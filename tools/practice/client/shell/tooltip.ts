import { byId, closest } from "../core/dom.ts";
import { cleanHTML } from "../core/html.ts";
import { localize } from "../core/i18n.ts";

const DELAY = 400;
const GAP = 6;

/** `data-tooltip` is a key or markup, or empty to use the aria-label; `data-tooltip-text` is plain text. */
function show(tooltip: HTMLElement, target: HTMLElement): void {
  const { tooltip: markup = "", tooltipText } = target.dataset;
  if (tooltipText === undefined && markup !== "") tooltip.innerHTML = cleanHTML(localize(markup));
  else tooltip.textContent = tooltipText ?? target.ariaLabel;
  tooltip.hidden = !target.isConnected || !tooltip.textContent;
  const box = target.getBoundingClientRect();
  const left = box.left + (box.width - tooltip.offsetWidth) / 2;
  const above = box.top - tooltip.offsetHeight - GAP;
  tooltip.style.left = `${Math.max(GAP, Math.min(left, innerWidth - tooltip.offsetWidth - GAP))}px`;
  tooltip.style.top = `${above > 0 ? above : box.bottom + GAP}px`;
}

export function listenForTooltips(): void {
  const tooltip = byId("tooltip");
  let timer = 0;
  const hide = (): void => {
    clearTimeout(timer);
    tooltip.hidden = true;
  };
  document.addEventListener("pointerdown", hide);
  document.addEventListener("pointerover", (event) => {
    hide();
    const target = closest(event, "[data-tooltip], [data-tooltip-text]");
    if (target) timer = setTimeout(() => show(tooltip, target), DELAY);
  });
}
