import type { Data } from "../../shared/data.ts";
import { h } from "../core/dom.ts";
import { cleanHTML } from "../core/html.ts";
import { localize } from "../core/i18n.ts";
import { ApplicationV2 } from "./application.ts";
import type { Options, RenderOptions } from "./options.ts";

interface Button {
  action: string;
  label: string;
  icon?: string;
  class?: string;
  type?: string;
  default?: boolean;
  callback?(event: Event, button: HTMLButtonElement, dialog: DialogV2): unknown;
}

interface Config extends Partial<Options> {
  /** A string is sanitised; a plain div's contents are used as they are, without their listeners. */
  content?: string | HTMLElement;
  buttons?: Button[];
  modal?: boolean;
  rejectClose?: boolean;
  ok?: Partial<Button>;
  yes?: Partial<Button>;
  no?: Partial<Button>;
  render?(event: Event, dialog: DialogV2): void;
  submit?(result: unknown): void;
}

export class DialogV2 extends ApplicationV2 {
  static override DEFAULT_OPTIONS: Partial<Options> = {
    id: "dialog-{id}",
    tag: "dialog",
    classes: ["dialog"],
  };
  readonly #config: Config;

  constructor(config: Config = {}) {
    super(config);
    if (!Array.isArray(config.buttons) || config.buttons.length === 0) {
      throw new Error("You must define at least one entry in the buttons array.");
    }
    this.#config = config;
  }

  /** Resolves with the button's result, or its action if it has none. Dismissal resolves null. */
  static wait(config: Config): Promise<unknown> {
    return new Promise((resolve, reject) => {
      const dialog = new this({ ...config, submit: resolve });
      dialog.addEventListener("close", () => {
        if (config.rejectClose) reject(new Error("The dialog was dismissed."));
        else resolve(null);
      });
      dialog.render({ force: true }).catch(reject);
    });
  }

  /** The table's own prompts need only text, so numbers and tick boxes are not cast. */
  static input({ ok, ...config }: Config): Promise<unknown> {
    const callback = (_event: Event, { form }: HTMLButtonElement): Data =>
      Object.fromEntries(new FormData(form ?? undefined));
    const button = { action: "ok", label: "Confirm", icon: "fa-solid fa-check", callback, ...ok };
    return this.wait({ position: { width: 400 }, ...config, buttons: [button] });
  }

  static confirm({ yes, no, buttons = [], ...config }: Config): Promise<unknown> {
    const answers = [
      { action: "yes", label: "Yes", icon: "fa-solid fa-check", callback: (): boolean => true, ...yes },
      {
        action: "no",
        label: "No",
        icon: "fa-solid fa-xmark",
        callback: (): boolean => false,
        default: true,
        ...no,
      },
    ];
    return this.wait({ position: { width: 400 }, ...config, buttons: [...answers, ...buttons] });
  }

  protected override _renderHTML(): Promise<HTMLFormElement> {
    const { content = "", buttons = [] } = this.#config;
    const body = h("div", { class: "dialog-content standard-form" });
    body.innerHTML = typeof content === "string" ? cleanHTML(content) : content.innerHTML;
    const preferred = buttons.find((button) => button.default) ?? buttons[0];
    const footer = h("footer", { class: "form-footer" });
    for (const button of buttons) {
      const { action, type = "submit" } = button;
      const glyph = button.icon && h("i", { class: button.icon, "aria-hidden": "true" });
      const attributes = {
        type,
        "data-action": action,
        class: button.class,
        autofocus: button === preferred,
      };
      const element = h("button", attributes, glyph, h("span", {}, localize(button.label)));
      element.addEventListener("click", (event) => void this.#answer(event, button, element));
      footer.append(element);
    }
    return Promise.resolve(
      h("form", { class: "dialog-form standard-form", autocomplete: "off" }, body, footer),
    );
  }

  protected override _replaceHTML(result: unknown, content: HTMLElement): void {
    if (result instanceof Node) content.replaceChildren(result);
  }

  protected override _insertElement(element: HTMLElement): void {
    super._insertElement(element);
    if (!(element instanceof HTMLDialogElement)) return;
    if (this.#config.modal) element.showModal();
    else element.show();
    element.addEventListener("keydown", (event) => {
      if (event.key !== "Escape") return;
      event.preventDefault();
      event.stopPropagation();
      void this.close();
    });
  }

  protected override async _onRender(context: Data, options: RenderOptions): Promise<void> {
    await super._onRender(context, options);
    this.#config.render?.(new Event("render"), this);
  }

  /** The browser's own validation never runs, because the click is taken before the form submits. */
  async #answer(event: Event, button: Button, element: HTMLButtonElement): Promise<void> {
    event.preventDefault();
    this.#config.submit?.((await button.callback?.(event, element, this)) ?? button.action);
    await this.close();
  }
}
