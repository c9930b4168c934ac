import { createReadStream, existsSync, mkdirSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { parseArgs } from "node:util";
import { decode } from "../../src/import/decode.ts";
import { actorData, itemData } from "../../src/import/documents.ts";
import { checkSize } from "../../src/import/limits.ts";
import type { Reading } from "../../src/import/imported.ts";
import { wordsOf } from "../../src/import/names.ts";
import { read } from "../../src/import/read.ts";
import type { OtherDocument } from "../../src/import/origin.ts";
import { summaryOf } from "../../src/import/summary.ts";
import { reportOn, reportOnOther } from "../../src/import/red/report.ts";
import { Stock } from "../../src/import/red/stock.ts";
import { mapValues, merge, type Data } from "../../src/rules/core/data.ts";
import { Refused } from "../../src/rules/core/refusal.ts";
import { text, type Text } from "../../src/rules/core/text.ts";
import { RED } from "../../src/rules/red/index.ts";
import { BadInput, notOneOf } from "../../src/simulation/bad-input.ts";
import { SYSTEM } from "../build/manifest.ts";
import { readCatalogue } from "../build/sources.ts";
import { codeOf, Failure, oneFile, type Command } from "./command.ts";
import { describeReport, say } from "./wording.ts";
import { readRoster } from "../../src/import/roster/read.ts";
import { reporterFor } from "../../src/import/roster/report.ts";
import { rosterOf } from "../../src/import/roster/rosters.ts";
import { RULESETS } from "../../src/rules/rulesets.ts";

const CAUSES: Readonly<Record<string, string>> = {
  ENOENT: "there is no such file",
  EISDIR: "this is a folder, not a file",
};

export const importCommand: Command = {
  name: "import",
  usage: "FILE [--json] [--out DIR] [--ruleset ID]",
  summary: "Read stat blocks, a spreadsheet or another system's campaign",
  details: [
    "  FILE          Text, CSV, TSV or Cyberpunk RED - Core's JSON, or - for standard input",
    "  --json        Print each fighter's report, and what was not understood, as JSON",
    "  --out DIR     Write a file for each actor and item, for Import Data in Foundry. No file is overwritten",
    `  --ruleset ID  Whose NPCs these are: ${RULESETS.map(({ id }) => id).join(", ")}. The default is red`,
  ].join("\n"),

  async run(args) {
    const { values, positionals } = parseArgs({
      args,
      allowPositionals: true,
      options: {
        json: { type: "boolean" },
        out: { type: "string" },
        ruleset: { type: "string", default: RED.id },
      },
    });
    const { reading, fighters } = await readFile(oneFile(positionals), readerFor(values.ruleset));
    const { others = [], folders = [] } = reading;
    const documents: OtherDocument[] = [
      ...reading.fighters.map(({ fighter, origin, remarks }) => ({
        kind: "Actor" as const,
        document: fighter,
        origin,
        remarks,
      })),
      ...others,
    ];
    if (values.out !== undefined) writeDocuments(documents, values.out);

    const unread = [
      ...reading.remarks,
      ...documents.flatMap(({ document: { name }, remarks }) =>
        remarks.map((remark) => text("import.about", { name, remark })),
      ),
    ].map(say);
    const isCampaign = others.length + folders.length > 0;
    const report = mapValues<Text[], string[]>(
      { ...summaryOf(documents, { folders, remarks: reading.remarks }) },
      (lines) => lines.map(say),
    );
    const more = isCampaign && { others: others.map(reportOnOther), folders, report };
    if (values.json) return JSON.stringify({ fighters, unread, ...more }, null, 2);
    const sections = isCampaign
      ? Object.entries(report).map(([id, lines]) => section(text(`import.report.${id}`), lines))
      : [section(text("import.check"), unread)];
    // A file's control characters must not reach the terminal.
    return [...fighters.map(describeReport), ...sections.flat()].join("\n\n").replace(/[^\P{Cc}\n]/gu, " ");
  },
};

function section(title: Text, lines: readonly string[]): string[] {
  return lines.length > 0 ? [[say(title), ...lines.map((line) => `   ${line}`)].join("\n")] : [];
}

/** Reads a text, and reports on each fighter in it. */
type Reader = (source: string, fileName: string | undefined) => { reading: Reading; fighters: Data[] };

function readerFor(id: string): Reader {
  const ruleset = RULESETS.find((each) => each.id === id);
  if (!ruleset)
    throw notOneOf(
      "--ruleset",
      id,
      RULESETS.map((each) => each.id),
    );
  const [{ library }, roster] = [readCatalogue(ruleset), rosterOf(id)];
  return (source, fileName) => {
    if (roster) {
      const context = { roster, library, say };
      const reading = readRoster(source, context);
      return { reading, fighters: reading.fighters.map(reporterFor(context)) };
    }
    const stock = new Stock(library);
    const reading = read(source, { stock, say, fileName });
    return { reading, fighters: reading.fighters.map((each) => reportOn(each, stock)) };
  };
}

async function readFile(file: string, reader: Reader): Promise<ReturnType<Reader>> {
  const place = file === "-" ? "standard input" : file;
  try {
    const source = decode(await bytesOf(file === "-" ? process.stdin : createReadStream(file)));
    return reader(source, file === "-" ? undefined : basename(file));
  } catch (error) {
    if (error instanceof Refused) throw new BadInput(place, say(error.refusal.reason));
    if (!codeOf(error)) throw error;
    throw new BadInput(
      place,
      CAUSES[codeOf(error)] ?? say(text("import.refuse.file", { cause: codeOf(error) })),
    );
  }
}

/** Stops at the limit, however much more there is. */
async function bytesOf(stream: AsyncIterable<Buffer>): Promise<Buffer> {
  const chunks = [];
  let size = 0;
  for await (const chunk of stream) {
    checkSize((size += chunk.length));
    chunks.push(chunk);
  }
  return Buffer.concat(chunks);
}

function writeDocuments(documents: readonly OtherDocument[], folder: string): void {
  if (folder === "") throw new BadInput("--out", "name a folder");
  const _stats = {
    coreVersion: SYSTEM.compatibility.minimum,
    systemId: SYSTEM.id,
    systemVersion: SYSTEM.version,
  };
  try {
    mkdirSync(folder, { recursive: true });
    for (const each of documents) {
      const stem = [each.kind.toLowerCase(), ...wordsOf(each.document.name)].join("-").slice(0, 60);
      let file = join(folder, `${stem}.json`);
      for (let n = 2; existsSync(file); n++) file = join(folder, `${stem}-${n}.json`);
      writeFileSync(file, `${JSON.stringify({ ...fileData(each), _stats }, null, 2)}\n`, { flag: "wx" });
    }
  } catch (error) {
    if (["EEXIST", "ENOTDIR"].includes(codeOf(error)))
      throw new BadInput(folder, "this is a file, not a folder");
    throw codeOf(error) ? new Failure(`${folder} could not be written (${codeOf(error)}).`) : error;
  }
  const items = documents.filter(({ kind }) => kind === "Item").length;
  console.error(`Actor files written to ${folder}: ${documents.length - items}`);
  if (items > 0) console.error(`Item files written to ${folder}: ${items}`);
}

function fileData({ kind, document, origin }: OtherDocument): Data {
  if (kind === "Item") return { _id: origin?.id, ...itemData(document) };
  // Import Data updates an actor, so the token settings that a new one is given must be in the file.
  const isPlayers = document.type === "character";
  const prototypeToken = { actorLink: isPlayers, disposition: isPlayers ? 1 : -1 };
  return merge<Data>({ _id: origin?.id, prototypeToken }, actorData(document, origin));
}
