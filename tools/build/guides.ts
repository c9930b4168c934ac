import { posix } from "node:path";
import { Marked, type Tokens } from "marked";
import { guideId, GUIDES_PACK } from "../../src/foundry/guide-address.ts";
import { valueAt } from "../../src/rules/core/data.ts";
import { BadInput } from "../../src/simulation/bad-input.ts";
import { stableId, STATS, type PackDocument } from "./documents.ts";
import { SYSTEM } from "./manifest.ts";
import { belongsTo, filesIn, readLanguage, readText } from "./sources.ts";

/** A journal entry, and the files that are its pages. */
interface Guide {
  readonly id: string;
  readonly name: string;
  readonly pages: readonly string[];
}

/** A ruleset's pages are those named after it, with these before and after them. */
const OTHER_PAGES: Readonly<Record<string, { before: string[]; after: string[] }>> = {
  red: { before: ["docs/playing.md"], after: ["docs/netrunning.md"] },
};

/** The entry for what all rulesets share. It also takes any other page that a guide links to. */
const SHARED = { name: "The GM's tools", pages: ["docs/importing.md", "docs/forecast.md"] };

/** Nothing on this page is done inside Foundry, and it has the keys of rulesets that a build may leave out. */
const LEFT_OUT = "docs/command-line.md";

const HTML_FORMAT = 1;

const WEB_ADDRESS = /^https?:/;

export interface Guides {
  readonly entries: PackDocument[];
  /** The pictures that the pages show, by their paths in the package. They keep those paths in the system. */
  readonly pictures: string[];
}

/** The manual as journal entries, one for each ruleset, so that it is written once. */
export function guidesOf(rulesets: readonly string[], without: readonly string[] = []): Guides {
  const files = filesIn("docs", without);
  const guides = planOf(rulesets, files);
  const addresses = new Map(
    guides.flatMap(({ id, pages }) =>
      pages.map((file) => [
        file,
        `Compendium.${SYSTEM.id}.${GUIDES_PACK}.JournalEntry.${id}.JournalEntryPage.${stableId(file)}`,
      ]),
    ),
  );
  const pictures = [...addresses.keys()].flatMap((file) =>
    targetsIn(file, "image").map((picture) => {
      if (!files.includes(picture)) throw new BadInput(file, `the picture ${picture} is missing`);
      return picture;
    }),
  );
  const entries = guides.map(({ id, name, pages }) => ({
    _id: id,
    _key: `!journal!${id}`,
    name,
    flags: {},
    _stats: STATS,
    pages: pages.map((file, sort) => {
      const { title, html } = pageOf(readText(file), file, addresses);
      return {
        _id: stableId(file),
        _key: `!journal.pages!${id}.${stableId(file)}`,
        name: title,
        type: "text",
        title: { show: true, level: 1 },
        text: { format: HTML_FORMAT, content: html },
        sort,
        flags: {},
        _stats: STATS,
      };
    }),
  }));
  return { entries, pictures: [...new Set(pictures)] };
}

function planOf(rulesets: readonly string[], files: readonly string[]): Guide[] {
  const language = readLanguage();
  const isPage = (file: string): boolean => file.endsWith(".md") && file !== LEFT_OUT && files.includes(file);
  const guides = rulesets.map((id) => {
    const { before = [], after = [] } = OTHER_PAGES[id] ?? {};
    const own = [`docs/${id}.md`, ...files.filter((file) => belongsTo([id], file))];
    const name = valueAt(language, `FLATLINE.${id}.name`);
    return {
      id: guideId(id),
      name: typeof name === "string" ? name : id,
      pages: [...new Set([...before, ...own, ...after])].filter(isPage),
    };
  });
  const placed = guides.flatMap(({ pages }) => pages);
  const reached = new Set([...placed, ...SHARED.pages]);
  for (const file of reached) for (const next of targetsIn(file, "link").filter(isPage)) reached.add(next);
  const pages = [...reached].filter((file) => !placed.includes(file));
  return [...guides, { id: guideId("tools"), name: SHARED.name, pages }];
}

/** The files of the package that a page links to or shows. */
function targetsIn(file: string, type: "link" | "image"): string[] {
  const [marked, found] = [new Marked(), new Array<string>()];
  void marked.walkTokens(marked.lexer(readText(file)), (token) => {
    const href = token.type === type && "href" in token ? String(token.href) : undefined;
    if (href !== undefined && !WEB_ADDRESS.test(href)) found.push(targetOf(href, file).path);
  });
  return found;
}

function targetOf(href: string, from: string): { path: string; anchor: string } {
  const [path, anchor] = href.split("#");
  return { path: path ? posix.join(posix.dirname(from), path) : from, anchor: anchor ? `#${anchor}` : "" };
}

/**
 * One page's title and body. A link to a file that is not in a journal becomes plain text.
 * @param addresses The UUID of each file's page.
 */
export function pageOf(
  markdown: string,
  file: string,
  addresses: ReadonlyMap<string, string>,
): { title: string; html: string } {
  const marked = new Marked({
    renderer: {
      link({ href, tokens }: Tokens.Link): string | false {
        if (WEB_ADDRESS.test(href)) return false;
        const { path, anchor } = targetOf(href, file);
        const [address, label] = [addresses.get(path), this.parser.parseInline(tokens)];
        // Foundry finds a link only within one run of text.
        return address ? `@UUID[${address}${anchor}]{${label.replace(/<[^>]+>/g, "")}}` : label;
      },
    },
    walkTokens(token): void {
      if (token.type === "image" && !WEB_ADDRESS.test(String(token.href)))
        token.href = `systems/${SYSTEM.id}/${targetOf(String(token.href), file).path}`;
    },
  });
  const [heading = "", title = posix.basename(file, ".md")] = /^# (.+)\n/.exec(markdown) ?? [];
  const html = marked.parse(markdown.slice(heading.length), { async: false });
  return { title: title.replaceAll("`", ""), html: html.replace(/<code[^>]*>.*?<\/code>/gs, inert) };
}

/** Foundry would make a live link or roll even of an example in code, unless its text is split. */
function inert(code: string): string {
  return code.replace(/@|\[(?=\[)/g, "<span>$&</span>");
}
