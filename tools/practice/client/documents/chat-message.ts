import { type Data, isList } from "../../shared/data.ts";
import type { DocumentName } from "../../shared/protocol.ts";
import { generation, session } from "../core/connection.ts";
import { h, iconButton } from "../core/dom.ts";
import { Hooks } from "../core/hooks.ts";
import { enrichHTML } from "../core/html.ts";
import { ArrayField, NumberField, type Schema, SchemaField, StringField } from "../data/fields.ts";
import { ClientDocument } from "./document.ts";
import * as field from "./schema.ts";
import type { User } from "./user.ts";
import { currentUser, users } from "./world.ts";

export const MODE_SETTING = generation < 14 ? "core.rollMode" : "core.messageMode";

export const MODES: Record<string, string> =
  generation < 14
    ? {
        publicroll: "Public roll",
        gmroll: "Private GM roll",
        blindroll: "Blind GM roll",
        selfroll: "Self roll",
      }
    : { public: "Public roll", gm: "Private GM roll", blind: "Blind GM roll", self: "Self roll" };

const CLOCK = new Intl.DateTimeFormat([], { timeStyle: "short" });

export class ChatMessage extends ClientDocument {
  static override documentName: DocumentName = "ChatMessage";
  declare content: string;
  declare flavor: string;
  declare timestamp: number;
  declare whisper: string[];
  declare blind: boolean;
  declare speaker: { alias?: string };

  static override defineSchema(): Schema {
    return {
      ...super.defineSchema(),
      ...field.typed("base"),
      style: field.number(),
      author: field.text(session.userId),
      timestamp: new NumberField({ initial: () => Date.now() }),
      content: field.text(),
      flavor: field.text(),
      speaker: new SchemaField({
        scene: field.id(),
        actor: field.id(),
        token: field.id(),
        alias: new StringField(),
      }),
      whisper: field.texts(),
      blind: field.flag(),
      rolls: new ArrayField(field.object()),
      sound: new StringField({ nullable: true }),
    };
  }

  protected override initialValues({ author: _author, ...source }: Data): Data {
    return source;
  }

  get author(): User | null {
    return users.get(String(this._source.author)) ?? null;
  }

  get isAuthor(): boolean {
    return this._source.author === session.userId;
  }

  get isRoll(): boolean {
    return isList(this._source.rolls) && this._source.rolls.length > 0;
  }

  get alias(): string {
    return this.speaker.alias ?? this.author?.name ?? "";
  }

  /** A whispered roll still shows everyone a placeholder. Being a GM does not reveal a whisper. */
  override get visible(): boolean {
    return this.whisper.length === 0 || this.isRoll || this.isAuthor || this.whisper.includes(session.userId);
  }

  /** `blind` hides only rolls from their author: a message with none stays readable. */
  get isContentVisible(): boolean {
    if (!this.isRoll || this.whisper.length === 0) return this.visible;
    return this.whisper.includes(session.userId) || (this.isAuthor && !this.blind);
  }

  override getUserLevel(user: User): number {
    return user === this.author ? 3 : 0;
  }

  /** The stored content as text, whatever a system draws in its place. Only a `div` ends a line. */
  export(): string {
    const { body } = new DOMParser().parseFromString(
      this.content.replaceAll("</div>", "</div>\n"),
      "text/html",
    );
    return `[${CLOCK.format(this.timestamp)}] ${this.alias}\n${body.textContent?.trim() ?? ""}`;
  }

  async renderHTML(): Promise<HTMLElement> {
    const content = h("div", { class: "message-content" });
    content.innerHTML = this.isContentVisible ? await enrichHTML(this.content) : "???";
    const flavor = h("span", { class: "flavor-text" });
    flavor.innerHTML = this.isContentVisible ? await enrichHTML(this.flavor) : "";
    const recipients = this.whisper.map((id) => users.get(id)?.name).join(", ");
    const time = CLOCK.format(this.timestamp);
    const header = h(
      "header",
      { class: "message-header flexrow" },
      h("h4", { class: "message-sender" }, this.alias),
      h(
        "span",
        { class: "message-metadata" },
        h("time", { class: "message-timestamp" }, time),
        currentUser().isGM && iconButton("Delete message", "trash", () => this.delete()),
      ),
      recipients !== "" && h("span", { class: "whisper-to" }, `To: ${recipients}`),
      flavor.innerHTML !== "" && flavor,
    );
    const html = h(
      "li",
      { class: "chat-message message flexcol", "data-message-id": this.id },
      header,
      content,
    );
    html.classList.toggle("whisper", this.whisper.length > 0);
    html.classList.toggle("blind", this.blind);
    Hooks.callAll("renderChatMessageHTML", this, html, { message: this.toObject() });
    return html;
  }
}
