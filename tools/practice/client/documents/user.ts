import type { Data } from "../../shared/data.ts";
import type { DocumentName } from "../../shared/protocol.ts";
import type { Token } from "../canvas/token.ts";
import { session } from "../core/connection.ts";
import { CONST } from "../core/constants.ts";
import { type Schema, StringField } from "../data/fields.ts";
import type { Actor } from "./actor.ts";
import { ClientDocument } from "./document.ts";
import * as field from "./schema.ts";
import { actors, users } from "./world.ts";

export const online = new Set(session.online);

class UserTargets extends Set<Token> {
  first(): Token | undefined {
    return [...this][0];
  }
}

export class User extends ClientDocument {
  static override documentName: DocumentName = "User";
  declare name: string;
  declare role: number;
  declare hotbar: Record<string, string | undefined>;
  readonly targets = new UserTargets();

  static override defineSchema(): Schema {
    return {
      ...super.defineSchema(),
      name: field.name(),
      role: field.number(CONST.USER_ROLES.PLAYER),
      character: field.id(),
      hotbar: field.object(),
    };
  }

  protected override initialValues({ character: _character, ...source }: Data): Data {
    return source;
  }

  get character(): Actor | null {
    return actors.get(String(this._source.character)) ?? null;
  }

  get active(): boolean {
    return online.has(this.id);
  }

  /** In a new world, Foundry lets only trusted players and GMs enter dice by hand. Here every player is trusted. */
  hasPermission(permission: string): boolean {
    if (permission !== "MANUAL_ROLLS")
      throw new Error(`The practice table does not know the permission ${permission}.`);
    return true;
  }

  get isGM(): boolean {
    return this.role >= CONST.USER_ROLES.ASSISTANT;
  }

  get isActiveGM(): boolean {
    return users.activeGM === this;
  }

  assignHotbarMacro(macro: Macro | null, slot: number | string): Promise<unknown> {
    return this.update({ hotbar: macro ? { [slot]: macro.id } : { [`-=${slot}`]: null } });
  }
}

export class Macro extends ClientDocument {
  static override documentName: DocumentName = "Macro";
  declare name: string;
  declare img: string;
  declare command: string;

  static override defineSchema(): Schema {
    return {
      ...super.defineSchema(),
      name: field.name(),
      type: new StringField({ required: true, choices: ["script"] }),
      author: field.text(session.userId),
      img: field.image("icons/svg/d20-black.svg"),
      command: field.text(),
    };
  }

  override getUserLevel(user: User): number {
    return user.id === this._source.author ? 3 : 0;
  }

  /** As in Foundry, the script sees the selected `token`, and its `actor` or else the user's character. */
  async execute(): Promise<void> {
    const scope = "const [token] = canvas.tokens.controlled, actor = token?.actor ?? game.user.character;";
    const script = new Blob([`${scope} export default await (async () => {${this.command}\n})();`], {
      type: "text/javascript",
    });
    const url = URL.createObjectURL(script);
    try {
      await import(/* @vite-ignore */ url);
    } finally {
      URL.revokeObjectURL(url);
    }
  }
}
