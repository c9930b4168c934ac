import { analyse } from "chardet";
import { refuse } from "../rules/core/refusal.ts";
import { text } from "../rules/core/text.ts";
import { checkSize } from "./limits.ts";

/** Browsers and Node both have it, and this folder is compiled with the types of neither. */
declare class TextDecoder {
  constructor(encoding?: string);
  decode(bytes: Uint8Array, options?: { stream: boolean }): string;
}

/** A few names are too little to tell one code page from another. To a TextDecoder, ASCII means Windows-1252. */
const ENCODINGS = ["UTF-8", "UTF-16LE", "UTF-16BE", "ASCII"];

const SAMPLE_BYTES = 4096;

export function decode(bytes: Uint8Array): string {
  checkSize(bytes.length);
  const encoding = analyse(sampleOf(bytes)).find(({ name }) => ENCODINGS.includes(name))?.name;
  // Unless it streams, Node 20 decodes Windows-1252 as Latin-1, which has no dashes or curly quotes.
  const decoded = new TextDecoder(encoding).decode(bytes, { stream: true });
  return decoded.includes("\0") ? refuse(text("import.refuse.binary")) : decoded;
}

/** The bytes on which encodings differ, each with the one after it. A file's only accent may be in its last row. */
function sampleOf(bytes: Uint8Array): Uint8Array {
  const sample: number[] = [];
  let previous = 0;
  for (let at = 0; at <= bytes.length && sample.length < SAMPLE_BYTES; at++) {
    const byte = bytes[at] ?? 0x20;
    if ((byte | previous) > 0x7f) sample.push(byte);
    previous = byte;
  }
  return Uint8Array.from(sample);
}
