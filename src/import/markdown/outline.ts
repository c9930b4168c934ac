import type { Block } from "./block.ts";

/** A heading with all that it owns. The whole document is one with no title. */
export interface Chapter {
  readonly title: string;
  readonly depth: number;
  readonly line: number;
  /** What stands before its first subheading. */
  blocks: Block[];
  chapters: Chapter[];
}

export function outlineOf(blocks: Iterable<Block>): Chapter {
  const root: Chapter = { title: "", depth: 0, line: 1, blocks: [], chapters: [] };
  let open = [root];
  for (const block of blocks) {
    if (block.kind !== "heading") {
      open.at(-1)?.blocks.push(block);
      continue;
    }
    const chapter = { title: block.text, depth: block.depth, line: block.line, blocks: [], chapters: [] };
    open = open.filter(({ depth }) => depth < block.depth);
    open.at(-1)?.chapters.push(chapter);
    open.push(chapter);
  }
  return root;
}
