import type { Data } from "../../shared/data.ts";
import { closest } from "../core/dom.ts";
import { Hooks } from "../core/hooks.ts";
import { localize } from "../core/i18n.ts";
import { unimplemented } from "../core/strict.ts";
import { addFrame, place, windowEvents } from "./frame.ts";
import type { Options, Position, RenderOptions } from "./options.ts";
import { BASE_OPTIONS, mergeOptions } from "./options.ts";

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

  readonly options: Options;
  position: Position;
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
    return this.#enqueue(() => {
      if (!this.#element) return;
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

  /** A frameless application is lifted too, as it is believed to be in Foundry. */
  bringToFront(): void {
    this.element.style.zIndex = String(++topLayer);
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
    return Promise.resolve({});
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
    const { handler, submitOnChange } = this.options.form;
    for (const type of submitOnChange ? ["submit", "change"] : ["submit"]) {
      form?.addEventListener(type, (event) => {
        event.preventDefault();
        handler?.call(this, event, form);
      });
    }
  }

  protected async _onFirstRender(_context: Data, _options: RenderOptions): Promise<void> {}

  protected async _onRender(_context: Data, _options: RenderOptions): Promise<void> {}

  protected _onClose(_options: Data): void {}

  #enqueue(task: () => Promise<void> | void): Promise<this> {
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
    // While Foundry redraws a window, the window is not `rendered`.
    this.#isRendered = false;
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
    const { action = "" } = target.dataset;
    if (action === "close") void this.close();
    else if (action === "tab") unimplemented("ApplicationV2's own tabs");
    else this.options.actions[action]?.call(this, event, target);
  }
}
