import { readFile } from "node:fs/promises";
import { buffer } from "node:stream/consumers";
import { BadInput } from "../../src/simulation/bad-input.ts";
import { codeOf } from "./command.ts";

const CAUSES: Readonly<Record<string, string>> = {
  ENOENT: "there is no such file",
  ENOTDIR: "there is no such file",
  EISDIR: "this is a folder, not a file",
  EACCES: "you may not read this file",
  ERR_ENCODING_INVALID_ENCODED_DATA: "this is not UTF-8 text; save it again as UTF-8",
};

/** Hands a file's text to `use`, and puts the file's name on any bad input found. `-` is standard input. */
export async function withText<T>(file: string, use: (text: string) => T | Promise<T>): Promise<T> {
  try {
    return await use(await textOf(file));
  } catch (error) {
    throw error instanceof BadInput
      ? new BadInput(file === "-" ? "standard input" : file, error.message)
      : error;
  }
}

async function textOf(file: string): Promise<string> {
  try {
    const bytes = await (file === "-" ? buffer(process.stdin) : readFile(file));
    return new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch (error) {
    throw new BadInput("", CAUSES[codeOf(error)] ?? `it cannot be read (${codeOf(error)})`);
  }
}
