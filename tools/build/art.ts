import { createRequire } from "node:module";
import { basename, join } from "node:path";
import * as v from "valibot";
import type { Fighter } from "../../src/rules/core/fighter.ts";
import { icon } from "../../src/rules/core/text.ts";
import { BadInput } from "../../src/simulation/bad-input.ts";
import type { Catalogue } from "../../src/simulation/catalogue.ts";
import { write } from "./output.ts";
import { filesIn, readText } from "./sources.ts";

const INK = "#171a21";

const RINGS: Readonly<Record<string, string>> = {
  friendly: "#2fd0c8",
  neutral: "#e9b949",
  hostile: "#f2415a",
};

/** `icon("name")` in code, or the image's path in a template or a style sheet. */
const MENTION = /(?<=\bicon\(\s*")[^"]+(?=")|(?<=assets\/icons\/)[\w-]+(?=\.svg)/g;

const GLYPHS = v.parse(
  v.object({ icons: v.record(v.string(), v.object({ body: v.string() })) }),
  createRequire(import.meta.url)("@iconify-json/game-icons/icons.json"),
).icons;

/** A pack actor's round token, which is also its portrait. */
export function portraitOf({ img, side }: Fighter): string {
  return icon(`${side}/${basename(img, ".svg")}`);
}

/** Draws every icon that the code or a pack names, and no others. */
export function drawArt(catalogues: readonly Catalogue[], without: readonly string[], folder: string): void {
  const draw = (path: string, svg: string): void => write(join(folder, ...path.split("/").slice(2)), svg);

  for (const file of ["src", "templates", "styles"].flatMap((each) => filesIn(each, without))) {
    for (const name of readText(file).match(MENTION) ?? []) draw(icon(name), tile(glyphOf(name, file)));
  }
  for (const { ruleset, items, actors } of catalogues) {
    const glyph = ({ img, name }: Pick<Fighter, "img" | "name">): string =>
      glyphOf(basename(img, ".svg"), `packs/${ruleset.id}: ${name}`);
    for (const entry of [...items, ...actors]) draw(entry.img, tile(glyph(entry)));
    for (const actor of actors) draw(portraitOf(actor), token(glyph(actor), RINGS[actor.side] ?? INK));
  }
}

export function glyphOf(name: string, place: string): string {
  const glyph = Object.hasOwn(GLYPHS, name) ? GLYPHS[name] : undefined;
  if (glyph) return glyph.body;
  const words = name.split("-");
  const near = Object.keys(GLYPHS).filter((known) => known.split("-").some((word) => words.includes(word)));
  const hint = near.length > 0 ? `; there are ${near.slice(0, 12).join(", ")}` : "";
  throw new BadInput(place, `game-icons.net has no icon called "${name}"${hint}`);
}

/** An image cannot take its colour from the theme, so it brings its own background. */
function tile(glyph: string): string {
  return svg(`<rect width="512" height="512" rx="72" fill="${INK}"/>${centred(glyph, 0.82)}`);
}

function token(glyph: string, ring: string): string {
  return svg(
    `<clipPath id="face"><circle cx="256" cy="256" r="222"/></clipPath>` +
      `<circle cx="256" cy="256" r="256" fill="${INK}"/>` +
      `<circle cx="256" cy="256" r="234" fill="${ring}" fill-opacity=".16" stroke="${ring}" stroke-width="24"/>` +
      `<g clip-path="url(#face)">${centred(glyph, 0.66)}</g>`,
  );
}

function centred(glyph: string, scale: number): string {
  return `<g color="#fff" transform="translate(256 256) scale(${scale}) translate(-256 -256)">${glyph}</g>`;
}

/** Foundry's canvas needs `width` and `height` to draw an SVG. */
function svg(body: string): string {
  return `<svg xmlns="http://www.w3.org/2000/svg" width="512" height="512" viewBox="0 0 512 512">${body}</svg>\n`;
}
