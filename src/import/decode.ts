import { refuse } from "../rules/core/refusal.ts";
import { text } from "../rules/core/text.ts";
import { checkSize } from "./red/imported.ts";

/** Browsers and Node both have it, and this folder is compiled with the types of neither. */
declare class TextDecoder {
  constructor(encoding: string, options?: { fatal: boolean });
  decode(bytes: Uint8Array, options?: { stream: boolean }): string;
}

/** A file's text: UTF-16 by its byte-order mark, else UTF-8, else the Windows-1252 that Excel saves. */
export function decode(bytes: Uint8Array): string {
  checkSize(bytes.length);
  const decoded = textOf(bytes);
  return decoded.includes("\0") ? refuse(text("import.refuse.binary")) : decoded;
}

function textOf(bytes: Uint8Array): string {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return new TextDecoder("utf-16le").decode(bytes);
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return new TextDecoder("utf-16be").decode(bytes);
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch {
    // Unless it streams, Node 20 decodes this as Latin-1, which has no dashes or curly quotes.
    return new TextDecoder("windows-1252").decode(bytes, { stream: true });
  }
}
