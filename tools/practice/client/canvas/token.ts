import { getProperty } from "../../shared/data.ts";
import { Collection } from "../core/collection.ts";
import { CONFIG } from "../core/config.ts";
import { CONST } from "../core/constants.ts";
import { h } from "../core/dom.ts";
import { Hooks } from "../core/hooks.ts";
import type { Actor } from "../documents/actor.ts";
import type { TokenDocument } from "../documents/token.ts";
import { currentUser, viewedCombat } from "../documents/world.ts";

const SIDES: Record<number, string> = { 1: "friendly", 0: "neutral", [-1]: "hostile" };

export const placeables = new Collection<Token>();

export function controlledTokens(): Token[] {
  return placeables.filter((token) => token.controlled);
}

export function barOf({ actor, bar1 }: TokenDocument): { value: number; max: number } | undefined {
  const [value, max] = ["value", "max"].map((key) =>
    getProperty(actor?.system, `${String(bar1.attribute)}.${key}`),
  );
  return typeof value === "number" && typeof max === "number" ? { value, max } : undefined;
}

export function statusIcons(actor: Actor | null): HTMLElement[] {
  const effects = actor?.appliedEffects.filter(({ showsOnToken }) => showsOnToken) ?? [];
  return effects.map(({ img, name }) =>
    h("img", { src: img ?? undefined, alt: name, "data-tooltip-text": name }),
  );
}

/** A token as it is drawn on the map. */
export class Token {
  readonly document: TokenDocument;
  readonly element: HTMLElement;
  controlled = false;
  #drawn = "";

  constructor(document: TokenDocument) {
    this.document = document;
    this.element = h("div", { class: "token", role: "button", tabindex: 0, "data-token-id": document.id });
  }

  get id(): string {
    return this.document.id;
  }

  get name(): string {
    return this.document.name;
  }

  get actor(): Actor | null {
    return this.document.actor;
  }

  get isOwner(): boolean {
    return this.document.isOwner;
  }

  get visible(): boolean {
    return !this.document.hidden || currentUser().isGM;
  }

  get center(): { x: number; y: number } {
    const { x, y, width, height, parent } = this.document;
    const half = (parent?.grid.size ?? 100) / 2;
    return { x: x + width * half, y: y + height * half };
  }

  get isTargeted(): boolean {
    return currentUser().targets.has(this);
  }

  control({ releaseOthers = true } = {}): boolean {
    if (releaseOthers) for (const other of controlledTokens()) if (other !== this) other.release();
    if (this.isOwner) this.#setControlled(true);
    return this.controlled;
  }

  release(): void {
    this.#setControlled(false);
  }

  setTarget(targeted = true, { releaseOthers = true } = {}): void {
    const user = currentUser();
    for (const other of releaseOthers ? [...user.targets] : []) {
      if (other !== this) other.setTarget(false, { releaseOthers: false });
    }
    if (targeted === this.isTargeted) return;
    if (targeted) user.targets.add(this);
    else user.targets.delete(this);
    this.refresh();
    Hooks.callAll("targetToken", user, this, targeted);
  }

  refresh(): void {
    const { document: token, element } = this;
    const size = token.parent?.grid.size ?? 100;
    const px = (length: number): string => `${length}px`;
    Object.assign(element.style, {
      left: px(token.x),
      top: px(token.y),
      width: px(token.width * size),
      height: px(token.height * size),
    });
    element.style.setProperty("--alpha", String(token.alpha));
    element.hidden = !this.visible;
    element.dataset.side = SIDES[token.disposition] ?? "neutral";
    element.ariaLabel = token.name;
    const states = {
      controlled: this.controlled,
      targeted: this.isTargeted,
      beneath: token.sort < 0,
      concealed: token.hidden,
      current: viewedCombat()?.combatant?.tokenId === this.id,
      defeated: this.actor?.statuses.has(CONFIG.specialStatusEffects.DEFEATED) === true,
    };
    for (const [state, isOn] of Object.entries(states)) element.classList.toggle(state, isOn);

    // Replacing the children between two presses would lose a double click.
    const parts = this.#parts();
    const drawn = parts.map((part) => part.outerHTML).join("");
    if (drawn !== this.#drawn) element.replaceChildren(...parts);
    this.#drawn = drawn;
  }

  #parts(): HTMLElement[] {
    const { texture, name, elevation, rotation, lockRotation } = this.document;
    const bar =
      this.isOwner && this.document.displayBars !== CONST.TOKEN_DISPLAY_MODES.NONE
        ? barOf(this.document)
        : undefined;
    const share = bar && Math.max(0, Math.min(1, bar.value / (bar.max || 1)));
    return [
      h("img", {
        class: "token-art",
        src: texture.src,
        alt: "",
        draggable: "false",
        style: !lockRotation && `rotate: ${rotation}deg`,
      }),
      h("span", { class: "token-reticle" }),
      h("span", { class: "token-statuses" }, ...statusIcons(this.actor)),
      ...(share === undefined ? [] : [h("span", { class: "token-bar", style: `--share: ${share}` })]),
      h("span", { class: "token-label" }, elevation === 0 ? name : `${name} ↑${elevation}`),
    ];
  }

  #setControlled(controlled: boolean): void {
    if (controlled === this.controlled) return;
    this.controlled = controlled;
    this.refresh();
    Hooks.callAll("controlToken", this, controlled);
  }
}
