import { expect, test } from "vitest";
import { RULESETS } from "../../src/rules/rulesets.ts";
import { guidesOf, pageOf } from "../../tools/build/guides.ts";
import { filesIn, readText } from "../../tools/build/sources.ts";

const ids = RULESETS.map(({ id }) => id);
const { entries, pictures } = guidesOf(ids);
const titleOf = (file) => /^# (.+)/.exec(readText(file))[1];

test("each ruleset's guide has its page, and RED's has playing, the campaign and netrunning too", () => {
  const names = entries.map(({ pages }) => pages.map(({ name }) => name));
  ids.forEach((id, i) => expect(names[i]).toContain(titleOf(`docs/${id}.md`)));
  const more = filesIn("docs").filter((file) => /(playing|campaign|netrun\w*)\.md$/.test(file));
  expect(names[0]).toEqual(expect.arrayContaining(more.map(titleOf)));
});

test("every link leads to a page of the compendium, and every picture is one that the build copies", () => {
  const pages = entries.flatMap(({ _id, pages }) =>
    pages.map((page) => `Compendium.flatline.guides.JournalEntry.${_id}.JournalEntryPage.${page._id}`),
  );
  const html = entries.flatMap(({ pages }) => pages.map(({ text }) => text.content)).join("");
  expect(pages).toEqual(expect.arrayContaining(html.match(/(?<=@UUID\[)[^\]#]+/g)));
  expect(html).not.toMatch(/href="(?!https?:)/);
  expect(new Set(html.match(/(?<=<img src=")[^"]+/g))).toEqual(
    new Set(pictures.map((file) => `systems/flatline/${file}`)),
  );
});

test("a page keeps anchors and web links, unlinks other files, and leaves examples inert", () => {
  const markdown = "# `A`\n[**b**](b.md#far) [c](../LICENSE) [d](https://example.com) `[[/r 1d6]] @UUID[x]`";
  expect(pageOf(markdown, "docs/a.md", new Map([["docs/b.md", "B"]]))).toEqual({
    title: "A",
    html:
      '<p>@UUID[B#far]{b} c <a href="https://example.com">d</a> ' +
      "<code><span>[</span>[/r 1d6]] <span>@</span>UUID[x]</code></p>\n",
  });
});
