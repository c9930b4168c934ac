import { isList } from "../rules/core/data.ts";
import { text, type Text, type Word } from "../rules/core/text.ts";
import type { Content, ImportedFolder, Origin } from "./origin.ts";

/** What came, what was changed on the way, and what was left. */
export interface Summary {
  readonly came: Text[];
  readonly changed: Text[];
  readonly left: Text[];
}

type Arrival = Content & { readonly origin?: Origin; readonly remarks: readonly Text[] };

/** The remarks about something that the rules will not use. Any other is about a change. */
const LEFT =
  /^import\.(?:refuse\.|remark\.(?:kept|fields|effects|piercing|dangling|skillItem|nobodys|foreign)$)/;

export function summaryOf(
  documents: readonly Arrival[],
  { folders, remarks }: { readonly folders: readonly ImportedFolder[]; readonly remarks: readonly Text[] },
): Summary {
  const all = [...remarks, ...remarksOn(documents)];
  const names = new Map<string, string[]>();
  for (const { kind, document } of documents) {
    const group = kind === "Item" ? "item" : document.type;
    if (!names.has(group)) names.set(group, []);
    names.get(group)?.push(document.name);
  }
  if (folders.length > 0)
    names.set(
      "folder",
      folders.map(({ name }) => name),
    );
  const places = picturePlaces(documents);
  return {
    came: [
      ...[...names].map(([group, list]) => text(`import.came.${group}`, { count: list.length, names: list })),
      ...(places.length > 0 ? [text("import.pictures", { places })] : []),
    ],
    changed: all.filter((remark) => !isLeft(remark)),
    left: all.filter(isLeft),
  };
}

/** What is true of many actors, such as a homebrew item that they all carry, is said once. */
function remarksOn(documents: readonly Arrival[]): Text[] {
  const alike = new Map<string, { remark: Text; names: Set<string> }>();
  for (const { kind, document, remarks } of documents)
    for (const remark of remarks) {
      const key = kind + JSON.stringify(remark);
      if (!alike.has(key)) alike.set(key, { remark, names: new Set() });
      // A remark on an item names it already.
      if (kind === "Actor") alike.get(key)?.names.add(document.name);
    }
  return [...alike.values()].map(({ remark, names: [...names] }) => {
    if (names.length === 0) return remark;
    return names.length > 1
      ? text("import.aboutSeveral", { names, remark })
      : text("import.about", { name: names[0] ?? "", remark });
  });
}

/** A remark may be wrapped in others, which say where it was found. */
function isLeft(remark: Word | undefined): boolean {
  if (typeof remark !== "object" || isList(remark)) return false;
  return LEFT.test(remark.key) || isLeft(remark.data?.remark);
}

/** The worlds, systems and modules whose folders hold pictures that are still in use. */
function picturePlaces(documents: readonly Arrival[]): string[] {
  const paths = documents.flatMap(({ kind, document, origin }) => [
    document.img,
    origin?.token?.texture?.src ?? "",
    ...(kind === "Actor" ? document.items.map(({ img }) => img) : []),
  ]);
  const places = paths.flatMap((path) => /^(?:worlds|systems|modules)\/(?!flatline\/)[^/]+/.exec(path) ?? []);
  return [...new Set(places)];
}
