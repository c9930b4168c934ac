import type { Play } from "../engine/play.ts";
import type { Game } from "../situation.ts";
import { text, type Word } from "../text.ts";
import { fightersOf } from "./lookup.ts";

/** What a ruleset has to say on the card that ends a combat. */
export interface Aftermath<F> {
  /** The actor type of player characters. They take stock, and so does anyone else whom a player owns. */
  readonly character: string;
  isOut(fighter: F): boolean;
  /** What the fight has cost one fighter. */
  costs(fighter: F): (Word | false)[];
}

/** Says how long the fight took, who is out of it, and what the crew must now see to. It writes nothing. */
export function takeStock<G extends Game>(play: Play<G>, aftermath: Aftermath<G["fighter"]>): void {
  const { fight } = play.situation;
  if (!fight) return;
  const fighters = fightersOf(play.situation, fight.order);
  const out = fighters.filter((each) => aftermath.isOut(each) && !each.hidden && !each.unlisted);
  play.title ??= text("card.fightOver");
  play.note(text("aftermath.rounds", { rounds: fight.round }));
  if (out.length > 0) play.note(text("aftermath.out", { names: out.map(({ name }) => name) }));
  for (const fighter of fighters.filter(({ type, player }) => player || type === aftermath.character)) {
    for (const cost of aftermath.costs(fighter))
      if (cost !== false) play.note(cost, { about: fighter.id, secret: fighter.id });
  }
}

/** "Vest: 12 of 50 left", or false for what is still whole. */
export function leftOf(what: Word, { value, max }: { value: number; max: number }): Word | false {
  return value < max && text("aftermath.left", { what, value, max });
}

/** False for a gun that is full. */
export function loadedIn(item: string, loaded: number, magazine: number): Word | false {
  return loaded < magazine && text("aftermath.loaded", { item, loaded, magazine });
}
