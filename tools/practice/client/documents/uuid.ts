import { type Data, dataOf } from "../../shared/data.ts";
import type { DocumentName } from "../../shared/protocol.ts";
import { stepsOf } from "../../shared/store.ts";
import type { ClientDocument } from "./document.ts";
import { packs } from "./packs.ts";
import { scenes, world } from "./world.ts";

export function findChild(
  parent: ClientDocument | null,
  name: DocumentName,
  id: string,
  pack?: string | null,
): ClientDocument | undefined {
  if (!parent) return (pack ? packs.get(pack) : world[name])?.get(id);
  if (name !== "Actor") return parent.collections[name]?.get(id);
  return scenes.get(parent.parent?.id)?.tokens.get(parent.id)?.actor ?? undefined;
}

function descend(start: ClientDocument | null, path: string, pack?: string): ClientDocument | null {
  let document = start;
  for (const { name, id } of stepsOf(path)) {
    document = findChild(document, name, id, pack) ?? null;
    if (!document) break;
  }
  return document;
}

export function fromWorldUuid(uuid: string, pack?: string): ClientDocument | null {
  return descend(null, uuid, pack);
}

const COMPENDIUM = /^Compendium\.([^.]+\.[^.]+)\.[^.]+\.([^.]+)\.?(.*)$/;

export async function fromUuid(uuid: string | null | undefined): Promise<ClientDocument | null> {
  const [, pack, id = "", rest = ""] = COMPENDIUM.exec(uuid ?? "") ?? [];
  if (pack === undefined) return fromWorldUuid(uuid ?? "");
  const document = await packs.get(pack)?.getDocument(id);
  return document ? descend(document, rest) : null;
}

export function getDragEventData(event: DragEvent): Data {
  try {
    return dataOf(JSON.parse(event.dataTransfer?.getData("text/plain") ?? ""));
  } catch {
    return {};
  }
}

export function startDrag(event: Event, data: Data): void {
  if (event instanceof DragEvent) event.dataTransfer?.setData("text/plain", JSON.stringify(data));
}
