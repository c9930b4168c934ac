import type { Dice } from "../dice.ts";
import type { Fighter } from "../fighter.ts";
import type { Play } from "../engine/play.ts";
import type { Game } from "../situation.ts";
import type { Term } from "../sum.ts";
import { text } from "../text.ts";

export interface InitiativeRules<F extends Fighter> {
  /** Rolls one fighter's initiative. */
  readonly roll: (fighter: F, dice: Dice) => readonly Term[];
  /** Settles a tie before any reroll: the higher goes first. */
  readonly edge?: (fighter: F) => number;
}

/** Tied fighters stand this far apart, which the tracker sorts by and does not show. */
const TIE_STEP = 0.001;

/** Fighters whose dice cannot differ would tie for ever. */
const MOST_REROLLS = 20;

/**
 * Rolls initiative for some fighters on one card. A tie, with someone who rolled earlier too, is rolled again
 * among the tied alone, and orders them without changing their place against anyone else.
 */
export function rollInitiative<G extends Game, F extends G["fighter"]>(
  play: Play<G>,
  { rolling, others }: { readonly rolling: readonly F[]; readonly others: readonly F[] },
  { roll, edge = (): number => 0 }: InitiativeRules<F>,
): void {
  const rollFor = (fighter: F, key: string): number =>
    play.sum(text(key, { name: fighter.name }), roll(fighter, play.diceFor("initiative", fighter.id)), {
      secret: fighter.id,
    });

  const untie = (tied: readonly F[], rerolls: number): readonly F[] => {
    if (tied.length < 2 || rerolls === MOST_REROLLS) return tied;
    const again = ranked(tied, (fighter) => rollFor(fighter, "initiative.tie"));
    return again.flatMap(([, still]) => untie(still, rerolls + 1));
  };

  const placed = others.filter((fighter) => fighter.initiative !== null && !rolling.includes(fighter));
  const totalFor = (fighter: F): number =>
    rolling.includes(fighter) ? rollFor(fighter, "initiative.roll") : Math.round(fighter.initiative ?? 0);

  const places: [F, number][] = [];
  play.title ??= text("initiative.title");
  for (const [total, tied] of ranked([...rolling, ...placed], totalFor)) {
    if (!tied.some((fighter) => rolling.includes(fighter))) continue;
    const order = tied.length === 1 ? tied : ranked(tied, edge).flatMap(([, level]) => untie(level, 0));
    order.forEach((fighter, i) => {
      places.push([fighter, total + (order.length - 1 - i) * TIE_STEP]);
      play.note(text("initiative.place", { name: fighter.name, total }), {
        roller: fighter.id,
        ...((fighter.hidden || fighter.unlisted) && { secret: fighter.id }),
      });
    });
  }
  play.setInitiatives(places);
}

/** A newcomer's initiative, just behind anyone whom it ties with. The tracker would order equals by their ids. */
export function behindTies(total: number, others: readonly Fighter[]): number {
  const tied = others.flatMap(({ initiative }) =>
    initiative !== null && Math.round(initiative) === total ? initiative : [],
  );
  return tied.length === 0 ? total : Math.min(...tied) - TIE_STEP;
}

/** Groups by score, highest first. Scores are taken once each, in the order given. */
function ranked<T>(things: readonly T[], score: (thing: T) => number): [number, T[]][] {
  const groups = new Map<number, T[]>();
  for (const thing of things) {
    const value = score(thing);
    const group = groups.get(value);
    if (group) group.push(thing);
    else groups.set(value, [thing]);
  }
  return [...groups].sort((a, b) => b[0] - a[0]);
}
