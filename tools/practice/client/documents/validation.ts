import { cloneData, type Data, difference, expandObject } from "../../shared/data.ts";
import { isData, merge, textOf } from "../../shared/data.ts";
import { COLLECTIONS } from "../../shared/store.ts";
import { CONFIG } from "../core/config.ts";
import { session } from "../core/connection.ts";
import type { WriteOptions } from "./database.ts";
import type { ClientDocument } from "./document.ts";

/** Cleans a whole source, or the changes to the one it has, against the document's and its subtype's schemas. */
export function cleanSource(document: ClientDocument, data: Data, partial: boolean): Data {
  const cleaned = document.schema.cast(data, partial);
  const model = CONFIG[document.documentName].dataModels[textOf(cleaned.type ?? document.type)];
  if (model && isData(cleaned.system)) {
    cleaned.system = model.schema.cast(model.migrateData(cleaned.system), partial);
  }
  return cleaned;
}

/** Everything that makes a source invalid, embedded documents included. */
export function faultsIn(document: ClientDocument, source: Data = document._source): string[] {
  const { documentName } = document;
  const type = textOf(source.type);
  const subtypes = session.manifest.documentTypes[documentName] ?? {};
  const isBase = type === "base" && documentName !== "Actor" && documentName !== "Item";
  const isKnown = !("type" in source && "system" in source) || isBase || type in subtypes;
  return [
    ...(isKnown ? [] : [`"${type}" is not a valid type for the ${documentName} Document class`]),
    ...document.schema.faults(source, documentName),
    ...(CONFIG[documentName].dataModels[type]?.schema.faults(source.system, "system") ?? []),
    ...Object.values(document.collections).flatMap((children) =>
      children.map((child) => faultsIn(child)).flat(),
    ),
  ];
}

/** The cleaned part of the changes that is to be sent. Throws if the result would be invalid. */
export function diffOf(document: ClientDocument, changes: Data, options: WriteOptions = {}): Data {
  const expanded = expandObject(changes);
  const embedded = document.constructor.embedded.find((name) => COLLECTIONS[name] in expanded);
  if (embedded && options.recursive !== false)
    throw new Error(`Write a ${document.documentName}'s ${COLLECTIONS[embedded]} as embedded documents.`);
  const cleaned = cleanSource(document, expanded, true);
  if (embedded)
    for (const name of document.constructor.embedded)
      cleaned[COLLECTIONS[name]] = expanded[COLLECTIONS[name]];
  const diff = options.diff === false ? cleaned : difference(document._source, cleaned);
  const faults = faultsIn(document, cleanSource(document, merge(cloneData(document._source), diff), false));
  if (faults.length > 0) throw new Error(`${document.documentName} validation errors: ${faults.join("; ")}`);
  return diff;
}
