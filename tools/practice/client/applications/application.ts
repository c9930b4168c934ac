import type { Data } from "../../shared/data.ts";
import { closest } from "../core/dom.ts";
import { Hooks } from "../core/hooks.ts";
import { localize } from "../core/i18n.ts";
import { FormDataExtended } from "./form-data.ts";
import { addFrame, place, windowEvents } from "./frame.ts";
import type { FormOptions, Options, Position, RenderOptions } from "./options.ts";
import { BASE_OPTIONS, mergeOptions } from "./options.ts";

interface Tabs {
  tabs: { id: string; label?: string; cssClass?: string }[];
  initial?: string;
  labelPrefix?: string;
}

export const instances = new Map<string, ApplicationV2>();
let lastId = 0;
let topLayer = 100;

function isApplicationClass(value: unknown): value is typeof ApplicationV2 {
  return value === ApplicationV2 || (typeof value === "function" && value.prototype instanceof ApplicationV2);
}

/** A class and its ancestors, the class itself first. */
function lineage(value: unknown): (typeof ApplicationV2)[] {
  return isApplicationClass(value) ? [value, ...lineage(Object.getPrototypeOf(value))] : [];
}

export class ApplicationV2 extends EventTarget {
  declare ["constructor"]: typeof ApplicationV2;
  static DEFAULT_OPTIONS: Partial<Options> = {};
  static TABS: Record<string, Tabs> = {};

  readonly options: Options;
  position: Position;
  tabGroups: Record<string, string | undefined> = {};
  readonly #id: string;
  #element: HTMLElement | undefined;
  #isRendered = false;
  #queue: Promise<unknown> = Promise.resolve();

  constructor(options: Partial<Options> = {}) {
    super();
    this.options = Object.freeze(this._initializeApplicationOptions(options));
    this.#id = this.options.id.replace("{id}", String(++lastId));
    this.position = { ...this.options.position };
  }

  get id(): string {
    return this.#id;
  }

  get title(): string {
    return localize(this.options.window.title ?? "");
  }

  get element(): HTMLElement {
    if (!this.#element) throw new Error(`${this.constructor.name} has no element until it is rendered.`);
    return this.#element;
  }

  get form(): HTMLFormElement | null {
    return this.#element instanceof HTMLFormElement ? this.#element : null;
  }

  get rendered(): boolean {
    return this.#isRendered;
  }

  get hasFrame(): boolean {
    return this.options.window.frame !== false;
  }

  /** Renders and closes take their turns, so that a slow render never overwrites a later one. */
  render(options: RenderOptions | boolean = {}): Promise<this> {
    return this.#enqueue(() =>
      this.#render(typeof options === "boolean" ? { force: options } : { ...options }),
    );
  }

  close(options: Data = {}): Promise<this> {
    return this.#enqueue(async () => {
      if (!this.#element) return;
      await this._preClose(options);
      this.#element.remove();
      [this.#element, this.#isRendered] = [undefined, false];
      instances.delete(this.id);
      this._onClose(options);
      this.dispatchEvent(new Event("close"));
      this.#callHooks("close");
      windowEvents.dispatchEvent(new Event("change"));
    });
  }

  setPosition(position: Position = {}): Position {
    if (this.options.window.positioned)
      this.position = place(this.element, { ...this.position, ...position });
    return this.position;
  }

  bringToFront(): void {
    if (this.hasFrame) this.element.style.zIndex = String(++topLayer);
  }

  changeTab(tab: string, group: string): void {
    const link = this.element.querySelector(`.tabs [data-group="${group}"][data-tab="${tab}"]`);
    if (!link) throw new Error(`No matching tab element found for group "${group}" and tab "${tab}"`);
    const selector = `.tabs [data-group="${group}"], .tab[data-group="${group}"]`;
    for (const element of this.element.querySelectorAll<HTMLElement>(selector)) {
      element.classList.toggle("active", element.dataset.tab === tab);
    }
    this.tabGroups[group] = tab;
  }

  protected _initializeApplicationOptions(options: Partial<Options>): Options {
    const declared = lineage(this.constructor).filter((base) => Object.hasOwn(base, "DEFAULT_OPTIONS"));
    return [...declared.reverse().map((base) => base.DEFAULT_OPTIONS), options].reduce<Options>(
      mergeOptions,
      BASE_OPTIONS,
    );
  }

  protected _canRender(_options: RenderOptions): boolean | undefined {
    return undefined;
  }

  protected _configureRenderOptions(options: RenderOptions): void {
    if (options.isFirstRender) options.window = { title: this.title, ...options.window };
  }

  protected _prepareContext(_options: RenderOptions): Promise<Data> {
    const [group, ...others] = Object.keys(this.constructor.TABS);
    return Promise.resolve(group && others.length === 0 ? { tabs: this._prepareTabs(group) } : {});
  }

  protected _getTabsConfig(group: string): Tabs | null {
    return this.constructor.TABS[group] ?? null;
  }

  protected _prepareTabs(group: string): Data {
    const { tabs, initial, labelPrefix } = this._getTabsConfig(group) ?? { tabs: [] };
    const current = (this.tabGroups[group] ??= initial);
    const prepared = tabs.map((tab) => {
      const active = tab.id === current;
      const cssClass = [tab.cssClass, active && "active"].filter(Boolean).join(" ");
      const label = tab.label ?? (labelPrefix && `${labelPrefix}.${tab.id}`);
      return [tab.id, { ...tab, group, active, cssClass, label }] as const;
    });
    return Object.fromEntries(prepared);
  }

  protected _renderHTML(_context: Data, _options: RenderOptions): Promise<unknown> {
    throw new Error(`${this.constructor.name} is not renderable: it lacks _renderHTML and _replaceHTML.`);
  }

  protected _replaceHTML(_result: unknown, _content: HTMLElement, _options: RenderOptions): void {
    throw new Error(`${this.constructor.name} is not renderable: it lacks _replaceHTML.`);
  }

  protected _renderFrame(_options: RenderOptions): Promise<HTMLElement> {
    const element = document.createElement(this.options.tag);
    element.id = this.id;
    element.classList.add(...this.options.classes);
    if (this.hasFrame) addFrame(this, element);
    return Promise.resolve(element);
  }

  protected _insertElement(element: HTMLElement): void {
    const existing = document.getElementById(element.id);
    if (existing) existing.replaceWith(element);
    else document.body.append(element);
  }

  protected _attachFrameListeners(): void {
    const { element, form } = this;
    element.addEventListener("pointerdown", () => this.bringToFront(), { capture: true });
    element.addEventListener("click", (event) => this.#onClick(event));
    element.addEventListener("auxclick", (event) => this.#onClick(event));
    form?.addEventListener("submit", (event) => void this._onSubmitForm(this.options.form, event));
    form?.addEventListener("change", (event) => this._onChangeForm(this.options.form, event));
  }

  protected async _preRender(_context: Data, _options: RenderOptions): Promise<void> {}

  protected async _onFirstRender(_context: Data, _options: RenderOptions): Promise<void> {}

  protected async _onRender(_context: Data, _options: RenderOptions): Promise<void> {}

  protected async _preClose(_options: Data): Promise<void> {}

  protected _onClose(_options: Data): void {}

  protected _onClickAction(_event: MouseEvent, _target: HTMLElement): void {}

  protected _onChangeForm(config: FormOptions, event: Event): void {
    if (config.submitOnChange) void this._onSubmitForm(config, event);
  }

  protected async _onSubmitForm(config: FormOptions, event: Event): Promise<void> {
    event.preventDefault();
    if (!this.form) return;
    await config.handler?.call(this, event, this.form, new FormDataExtended(this.form));
    if (config.closeOnSubmit) await this.close({ submitted: true });
  }

  #enqueue(task: () => Promise<void>): Promise<this> {
    const done = this.#queue.then(task).then(() => this);
    this.#queue = done.catch(() => undefined);
    // A second promise, so that a failure nobody awaits still surfaces as an unhandled rejection.
    return done.then((app) => app);
  }

  async #render(options: RenderOptions): Promise<void> {
    options.isFirstRender = this.#element === undefined;
    if ((options.isFirstRender && !options.force) || this._canRender(options) === false) return;
    this._configureRenderOptions(options);
    const context = await this._prepareContext(options);
    await this._preRender(context, options);
    const result = await this._renderHTML(context, options);
    if (options.isFirstRender) {
      this.#element = await this._renderFrame(options);
      this._attachFrameListeners();
      instances.set(this.id, this);
    }
    const { element } = this;
    this._replaceHTML(result, element.querySelector(":scope > .window-content") ?? element, options);
    if (options.isFirstRender) this._insertElement(element);
    if (options.window?.title !== undefined)
      element.querySelector(".window-title")?.replaceChildren(options.window.title);
    this.#isRendered = true;
    this.setPosition(options.position);
    if (options.force) this.bringToFront();
    if (options.isFirstRender) await this._onFirstRender(context, options);
    await this._onRender(context, options);
    this.#callHooks("render", element, context, options);
    if (options.isFirstRender) windowEvents.dispatchEvent(new Event("change"));
  }

  #callHooks(event: string, ...args: unknown[]): void {
    for (const { name } of lineage(this.constructor)) Hooks.callAll(`${event}${name}`, this, ...args);
  }

  #onClick(event: MouseEvent): void {
    const target = closest(event, "[data-action]");
    if (!target) return;
    const { action = "", tab = "", group = "" } = target.dataset;
    const entry = this.options.actions[action];
    const { handler, buttons } = typeof entry === "object" ? entry : { handler: entry, buttons: [0] };
    if (!buttons.includes(event.button)) return;
    if (action === "close") void this.close();
    else if (action === "tab") this.changeTab(tab, group);
    else if (handler) handler.call(this, event, target);
    else this._onClickAction(event, target);
  }
}
