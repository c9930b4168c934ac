import { text } from "../../../rules/core/text.ts";
import { tidyName } from "../../names.ts";
import type { DocumentKind, ImportedFolder, Origin, TokenLook } from "../../origin.ts";
import type { Context } from "../imported.ts";
import { idIn, isId, type Fields } from "./fields.ts";

/** Foundry refuses a whole document whose picture has any other ending. */
const IMAGE = /^data:image\/|\.(?:a?png|avif|bmp|gif|jpe?g|svg|tiff|webp)(?:\?.*)?$/i;
const VIDEO = /\.(?:m4v|mp4|ogv|webm)(?:\?.*)?$/i;
const NO_PICTURE = /^icons\/svg\/(?:mystery-man|item-bag)\.svg$/;

const DISPOSITIONS = [-2, -1, 0, 1];
const DISPLAY_MODES = [0, 10, 20, 30, 40, 50];
const LEVELS = [0, 1, 2, 3];

/** For what is an actor in that system and an item here, or the reverse. A folder holds only one of the two. */
const HOMES = {
  ice: { id: "flatlineCoreIce0", kind: "Item" },
  vehicles: { id: "flatlineVehicles", kind: "Actor" },
  architectures: { id: "flatlineNetArchs", kind: "Actor" },
} as const;

export function pictureOf(document: Fields): string | undefined {
  const path = document.text("img");
  return IMAGE.test(path) && !NO_PICTURE.test(path) ? path : undefined;
}

/** Our ruling: that system's own item icons would vanish when it is uninstalled, so ours replace them. */
export function iconOf(item: Fields): string | undefined {
  return item.text("img").startsWith("systems/") ? undefined : pictureOf(item);
}

/** Export Data takes the id off a document, and from V13 notes where it came from. */
export function idOf(document: Fields): string | undefined {
  const source = document.text("_stats.exportSource.uuid");
  return [document.text("_id"), /^(?:Actor|Item)\.\w+$/.test(source) ? idIn(source) : ""].find(isId);
}

/** The folders and the users of the world that a file came from. */
export class OldWorld {
  readonly #folders = new Map<string, ImportedFolder>();
  readonly #users: ReadonlyMap<string, string>;

  constructor(
    file: Fields,
    private readonly context: Context,
  ) {
    this.#users = new Map(file.each("users").map((user) => [user.text("_id"), tidyName(user.text("name"))]));
    for (const folder of file.each("folders")) {
      const [id, kind, color] = [folder.text("_id"), folder.text("type"), folder.text("color")];
      if (!isId(id) || (kind !== "Actor" && kind !== "Item")) continue;
      this.#folders.set(id, {
        id,
        kind,
        name: tidyName(folder.text("name")) || context.say(text("import.name.folder")),
        parent: folder.text("folder"),
        color: /^#[\da-f]{6}$/i.test(color) ? color : undefined,
        sort: folder.integer("sort"),
        isSortedByHand: folder.text("sorting") === "m",
      });
    }
  }

  /** Each comes after its parent. One whose parent is missing, or is inside it, goes to the top. */
  get folders(): ImportedFolder[] {
    const placed = new Map<string, ImportedFolder>();
    for (const folder of this.#folders.values()) {
      const line = new Set<ImportedFolder>();
      for (let next: ImportedFolder | undefined = folder; next && !placed.has(next.id) && !line.has(next);) {
        line.add(next);
        next = this.#folderOf(next.kind, next.parent ?? "");
      }
      for (const each of [...line].reverse()) {
        const parent = placed.get(each.parent ?? "");
        placed.set(each.id, { ...each, parent: parent?.kind === each.kind ? parent.id : undefined });
      }
    }
    return [...placed.values()];
  }

  originOf(document: Fields, kind: DocumentKind): Origin {
    const levels = document.at("ownership");
    const levelOf = (key: string): number | undefined => LEVELS.find((each) => each === levels.integer(key));
    return {
      id: idOf(document),
      folder: this.#folderOf(kind, document.text("folder"))?.id,
      sort: document.integer("sort"),
      token: kind === "Actor" ? lookOf(document.at("prototypeToken")) : undefined,
      shared: levelOf("default"),
      owners: Object.keys(levels.data).flatMap((id) => {
        const [name, level] = [this.#users.get(id), levelOf(id)];
        return name && level ? { name, level } : [];
      }),
    };
  }

  /** The id of one of our own folders, which is made when it is first asked for. */
  homeFor(what: keyof typeof HOMES): string {
    const home = HOMES[what];
    this.#folders.set(home.id, { ...home, name: this.context.say(text(`import.name.${what}`)) });
    return home.id;
  }

  #folderOf(kind: DocumentKind, id: string): ImportedFolder | undefined {
    const folder = this.#folders.get(id);
    return folder?.kind === kind ? folder : undefined;
  }
}

/** Its bars are left behind, as they name that system's fields. */
function lookOf(token: Fields): TokenLook {
  const flag = (path: string): boolean | undefined => (token.has(path) ? token.flag(path) : undefined);
  const size = (path: string): number | undefined => Math.abs(token.number(path) ?? 0) || undefined;
  const src = token.text("texture.src");
  const isArt = IMAGE.test(src) || VIDEO.test(src) || (token.flag("randomImg") && src.includes("*"));
  return {
    name: tidyName(token.text("name")) || undefined,
    actorLink: flag("actorLink"),
    appendNumber: flag("appendNumber"),
    lockRotation: flag("lockRotation"),
    randomImg: flag("randomImg"),
    width: size("width"),
    height: size("height"),
    disposition: DISPOSITIONS.find((each) => each === token.integer("disposition")),
    displayName: DISPLAY_MODES.find((each) => each === token.integer("displayName")),
    texture: {
      src: isArt && !NO_PICTURE.test(src) ? src : undefined,
      scaleX: token.number("texture.scaleX"),
      scaleY: token.number("texture.scaleY"),
    },
    sight: { enabled: flag("sight.enabled"), range: size("sight.range") },
  };
}
