import { optionOf } from "../../core/helpers/lookup.ts";
import type { Answers, Question } from "../../core/outcome.ts";
import { isWalled } from "../../core/helpers/sight.ts";
import { crosses, type Place } from "../../core/space.ts";
import { text, type Text } from "../../core/text.ts";
import { dealHits } from "./damage.ts";
import { findPerson, people, type Hit, type Person, type Strays, type XyberPlay } from "../model/game.ts";
import { is } from "../model/statuses.ts";
import { tablesOf } from "../model/tables.ts";
import type { Band } from "../model/vocabulary.ts";

/** A hit that may catch people it was not meant for, and the question that lets the GM say whom. */
export type Stray = { readonly hit: Hit; readonly question: Question };

export function askTheGm(play: XyberPlay, strays: readonly Stray[]): void {
  if (strays.length === 0) return;
  play.ask(
    strays.map(({ question }) => question),
    { kind: "strays", hits: strays.map(({ hit }) => hit) },
  );
}

export function resolveStrays(play: XyberPlay, { hits }: Strays, answers: Answers): void {
  hits.forEach((hit, i) => {
    for (const id of answers[i] ?? []) catchBystander(play, findPerson(play.situation, id), hit);
  });
}

export function strayAmong(
  hit: Hit,
  asked: Text,
  { among, likely }: { readonly among: readonly Person[]; readonly likely: readonly Person[] },
): Stray[] {
  if (among.length === 0) return [];
  const options = among.map(optionOf);
  const question = { fighter: null, text: asked, options, many: true, fallback: likely.map(({ id }) => id) };
  return [{ hit: unaimed(hit), question }];
}

/**
 * Shot that hits also catches everyone in its pattern, and the GM rules on those in the line of fire.
 * With no map, the GM is asked once the pattern is wider than it is at the muzzle.
 */
export function spread(
  play: XyberPlay,
  { shooter, target, band, hit }: { shooter: Person; target: Person; band: Band; hit: Hit },
): Stray[] {
  const { situation } = play;
  const { shotgun } = tablesOf(situation);
  const width = shotgun[band].pattern;
  const others = people(situation).filter((each) => each !== shooter && each !== target && !is(each, "dead"));
  const [from, to] = [shooter.place, target.place];
  if (!from || !to) {
    const among = width > shotgun.pointBlank.pattern ? others : [];
    return strayAmong(hit, text("xyberpunk.ask.pattern", { width, name: target.name }), {
      among,
      likely: [],
    });
  }

  const exposed = others.filter(({ place }) => !isWalled(situation, shooter.place, place));
  const caught = exposed.filter(({ place }) => place && gapBetween(to, place) <= width / 2);
  for (const bystander of caught) catchBystander(play, bystander, unaimed(hit));
  const between = exposed.filter(
    (each) => !caught.includes(each) && each.place && crosses([from, to], each.place),
  );
  const asked = text("xyberpunk.ask.lineOfFire", { name: target.name });
  return strayAmong(hit, asked, { among: between, likely: between });
}

/**
 * Ruling: from the target's centre to the nearest edge of the bystander's token, to the centimetre. Between
 * centres, no pattern would be wide enough to reach the next square of a 2 m grid.
 */
function gapBetween(centre: Place, bystander: Place): number {
  const x = Math.max(0, Math.abs(bystander.x - centre.x) - bystander.width / 2);
  const y = Math.max(0, Math.abs(bystander.y - centre.y) - bystander.height / 2);
  return Math.round(Math.hypot(x, y, bystander.elevation - centre.elevation) * 100) / 100;
}

function catchBystander(play: XyberPlay, bystander: Person | undefined, hit: Hit): void {
  if (!bystander) return;
  play.verdict("plain", text("xyberpunk.card.caught"), { about: bystander.id });
  dealHits(play, bystander, hit);
}

/** Each bystander has their own location and damage rolled. */
function unaimed(hit: Hit): Hit {
  return { ...hit, location: undefined, maximum: false };
}
