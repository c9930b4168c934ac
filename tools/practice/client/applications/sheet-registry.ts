import type { ClientDocument } from "../documents/document.ts";
import type { ApplicationV2 } from "./application.ts";

const sheets: { documentName: string; sheet: typeof ApplicationV2; types: string[] | undefined }[] = [];

export function registerSheet(
  { documentName }: typeof ClientDocument,
  _scope: string,
  sheet: typeof ApplicationV2,
  { types, makeDefault }: { types?: string[]; makeDefault?: boolean } = {},
): void {
  sheets.splice(makeDefault ? 0 : sheets.length, 0, { documentName, sheet, types });
}

export function sheetClassFor({ documentName, type = "" }: ClientDocument): typeof ApplicationV2 {
  const entry = sheets.find(
    (one) => one.documentName === documentName && (one.types?.includes(type) ?? true),
  );
  if (!entry) throw new Error(`No sheet is registered for the ${documentName} type "${type}".`);
  return entry.sheet;
}
