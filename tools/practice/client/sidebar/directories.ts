import { textOf } from "../../shared/data.ts";
import { configureActor } from "../applications/actor-config.ts";
import { DialogV2 } from "../applications/dialog.ts";
import { classOf } from "../core/config.ts";
import { button, type Child, h, iconButton } from "../core/dom.ts";
import { escapeHTML } from "../core/html.ts";
import { notifications } from "../core/notifications.ts";
import { Actor } from "../documents/actor.ts";
import type { ClientDocument } from "../documents/document.ts";
import { DirectoryDocument } from "../documents/item.ts";
import { type CompendiumCollection, packs } from "../documents/packs.ts";
import { fromUuid } from "../documents/uuid.ts";
import { actors, currentUser, folders, items } from "../documents/world.ts";
import { entryRow, Panel } from "./panel.ts";
import { rollTableList } from "./roll-tables.ts";

async function confirmDeletion(document: DirectoryDocument): Promise<void> {
  const content = h("div", {}, h("p", {}, `Delete ${document.name} from this world?`));
  if (await DialogV2.confirm({ window: { title: "Delete" }, content })) await document.delete();
}

/** A compendium's document is copied into the world, as by Foundry's Import Entry. */
async function importEntry(uuid: string): Promise<void> {
  const source = await fromUuid(uuid);
  if (!(source instanceof DirectoryDocument) || !source.pack) return;
  const { documentName, name } = source;
  const copy = await classOf(documentName).create(
    (documentName === "Actor" ? actors : items).fromCompendium(source),
  );
  if (copy) notifications.info(escapeHTML(`${name} is in this world's ${documentName}s.`));
}

/** Foundry's Import Data, which replaces a document with an exported file. */
function importData(document: DirectoryDocument): void {
  const picker = h("input", { type: "file", accept: ".json" });
  const read = async (): Promise<void> => {
    const file = picker.files?.[0];
    if (!file) return;
    try {
      await document.importFromJSON(await file.text());
    } catch (error) {
      notifications.error(escapeHTML(`${file.name} could not be imported. ${String(error)}`));
    }
  };
  picker.addEventListener("change", () => void read());
  picker.click();
}

function directory(name: "Actor" | "Item", documents: DirectoryDocument[]): HTMLElement[] {
  const { isGM } = currentUser();
  const create = (): unknown => classOf(name).createDialog();
  const rowOf = (document: DirectoryDocument): HTMLElement =>
    entryRow(
      {
        name: document.name,
        img: document.img,
        dragData: document.toDragData(),
        open: () => document.sheet.render({ force: true }),
      },
      isGM &&
        document instanceof Actor &&
        iconButton(`Configure ${document.name}`, "user-gear", () => configureActor(document)),
      isGM && iconButton(`Import Data into ${document.name}`, "file-import", () => importData(document)),
      isGM && iconButton(`Delete ${document.name}`, "trash", () => confirmDeletion(document)),
    );
  const rowsIn = (parent: string | null): HTMLElement[] => {
    const isHere = ({ _source }: ClientDocument): boolean =>
      (folders.get(textOf(_source.folder))?.id ?? null) === parent;
    const inner = folders
      .filter((folder) => folder.type === name && isHere(folder))
      .flatMap((folder) => {
        const contents = rowsIn(folder.id);
        const list = h("ol", { class: "directory-list" }, ...contents);
        const details = h("details", { open: true }, h("summary", {}, folder.name), list);
        return isGM || contents.length > 0 ? h("li", { class: "folder" }, details) : [];
      });
    return [...inner, ...documents.filter((document) => document.visible && isHere(document)).map(rowOf)];
  };
  const rows = rowsIn(null);
  const actions = h(
    "div",
    { class: "header-actions action-buttons" },
    isGM && button(`Create ${name}`, create, "plus"),
  );
  return [
    h("header", { class: "directory-header" }, actions),
    rows.length > 0
      ? h("ol", { class: "directory-list scrolls" }, ...rows)
      : h("p", { class: "empty" }, "Nothing here yet."),
  ];
}

export class ActorDirectory extends Panel {
  static override DEFAULT_OPTIONS = { id: "actors" };

  protected draw(): HTMLElement[] {
    return directory("Actor", actors.contents);
  }
}

export class ItemDirectory extends Panel {
  static override DEFAULT_OPTIONS = { id: "items" };

  protected draw(): HTMLElement[] {
    return [...directory("Item", items.contents), rollTableList()];
  }
}

function packListing(pack: CompendiumCollection, search: string): Child {
  const entries = pack.index
    .filter(({ name }) => textOf(name).toLowerCase().includes(search))
    .sort((a, b) => textOf(a.name).localeCompare(textOf(b.name)));
  const list = h("ol", { class: "directory-list" });
  const fill = (): void => {
    const rows = entries.map(({ _id, name, img, uuid }) =>
      entryRow(
        {
          name: textOf(name),
          img: textOf(img) || "icons/svg/item-bag.svg",
          dragData: { type: pack.documentName, uuid },
          open: async () => (await pack.getDocument(textOf(_id)))?.sheet.render({ force: true }),
        },
        currentUser().isGM &&
          pack.documentName !== "JournalEntry" &&
          iconButton(`Import ${textOf(name)}`, "download", () => importEntry(textOf(uuid))),
      ),
    );
    list.replaceChildren(...rows);
  };
  const summary = h("summary", {}, pack.title, h("small", {}, String(entries.length)));
  const attributes = { class: "pack", "data-pack": pack.collection, open: search !== "", ontoggle: fill };
  return entries.length > 0 && h("details", attributes, summary, list);
}

export class CompendiumDirectory extends Panel {
  static override DEFAULT_OPTIONS = { id: "compendium" };

  protected draw(): HTMLElement[] {
    const search = h("input", {
      type: "search",
      placeholder: "Search",
      "aria-label": "Search the compendiums",
    });
    const listing = h("div", { class: "scrolls" });
    const fill = (): void => {
      const matches = packs
        .filter(({ visible }) => visible)
        .map((pack) => packListing(pack, search.value.trim().toLowerCase()));
      listing.replaceChildren(h("div", {}, ...matches));
    };
    search.addEventListener("input", fill);
    fill();
    return [h("header", { class: "directory-header" }, search), listing];
  }
}
