import { say } from "../../foundry/words.ts";
import { summaryOf } from "../../import/summary.ts";
import { text, type Text } from "../../rules/core/text.ts";
import type { Arrival } from "./arrival.ts";
import type { Batch } from "./batch.ts";

export interface Section {
  readonly id: string;
  readonly title: string;
  readonly lines: readonly string[];
}

/** One report on all that was brought: what came, what was changed and what was left. */
export function reportOn({ arrivals, folders, remarks, faults }: Batch): Section[] {
  const skipped = arrivals.filter(({ saved }) => saved?.by === "skip");
  const taken = arrivals.filter(({ saved }) => saved?.by !== "skip");
  const updated = taken.filter(({ saved }) => saved?.by === "update");
  const documents = taken.map(({ content, read }) => ({
    ...content,
    origin: read.origin,
    remarks: read.remarks,
  }));
  const { came, changed, left } = summaryOf(documents, { folders, remarks });
  const sections = {
    came,
    changed: [...naming("updated", updated), ...naming("namesakes", namesakesIn(taken)), ...changed],
    left: [...faults, ...naming("skipped", skipped), ...strangersIn(taken), ...left],
  };
  return Object.entries(sections).map(([id, lines]) => ({
    id,
    title: say(text(`import.report.${id}`)),
    lines: lines.map(say),
  }));
}

export function asPlainText(report: readonly Section[]): string {
  return report
    .map(({ title, lines }) => [title, ...lines.map((line) => `- ${line}`)].join("\n"))
    .join("\n\n");
}

function naming(key: string, arrivals: readonly Arrival[]): Text[] {
  const names = arrivals.map(({ content }) => content.document.name);
  return names.length > 0 ? [text(`import.report.${key}`, { names })] : [];
}

/** Actors that keep their own ids beside an actor of the same name that the world already had. */
function namesakesIn(arrivals: readonly Arrival[]): Arrival[] {
  const ids = new Set(arrivals.flatMap(({ read, saved }) => [read.origin?.id, saved?.id]));
  const names = new Set(game.actors.filter(({ id }) => !ids.has(id)).map(({ name }) => name));
  return arrivals.filter(
    ({ content, read }) => content.kind === "Actor" && read.origin?.id && names.has(content.document.name),
  );
}

function strangersIn(arrivals: readonly Arrival[]): Text[] {
  const owners = new Set(arrivals.flatMap(({ read }) => read.origin?.owners?.map(({ name }) => name) ?? []));
  const names = [...owners].filter((name) => !game.users.getName(name));
  return names.length > 0 ? [text("import.report.strangers", { names })] : [];
}
