import { copy } from "../rules/core/data.ts";
import type { Dice } from "../rules/core/dice.ts";
import { withChanges, type Snapshots } from "../rules/core/engine/apply.ts";
import { addressOf, inWritingOrder, reversed } from "../rules/core/engine/changes.ts";
import type { Fighter } from "../rules/core/fighter.ts";
import type { Change } from "../rules/core/outcome.ts";
import { refuse } from "../rules/core/refusal.ts";
import type { Ruleset } from "../rules/core/ruleset.ts";
import { initialData } from "../rules/core/shape.ts";
import type { Fight, Situation } from "../rules/core/situation.ts";
import { text } from "../rules/core/text.ts";
import { readAfter } from "./as-stored.ts";
import { namedOnCard } from "./authorise.ts";
import type { PlayContext } from "./card-builder.ts";
import { isLive, positionsAt, type Card, type CastMember, type Step } from "./card.ts";
import { asPositioned, wasThere, type Positions } from "./positions.ts";
import type { World } from "./world.ts";

/** One step of a card that stands. */
export interface Entry extends Step {
  readonly card: Card;
  readonly index: number;
}

interface Write {
  readonly at: number;
  readonly change: Change;
}

/** The cards' steps from some time on, from which things can be seen as they stood. It writes nothing. */
export class History {
  /** Earliest first. */
  readonly entries: readonly Entry[];
  /** By subject and then by address. A subject is looked up on first use. */
  readonly #writes = new Map<string, Map<string, Write[]>>();
  #knownDismissed: ReadonlySet<string> | undefined;
  /** Those who are hidden now, among all that it has looked at. */
  readonly #hidden = new Set<string>();

  constructor(
    readonly world: World,
    readonly since: number,
  ) {
    const entries: Entry[] = [];
    for (const card of world.cards().filter(isLive)) {
      card.steps.forEach(({ at, changes }, index) => {
        if (at >= since) entries.push({ at, changes, card, index });
      });
    }
    this.entries = entries.sort((a, b) => a.at - b.at);
  }

  /**
   * What a card met at a time: the present less the steps since, with what the card noted of places and the turn.
   * @param otherwise Changes on top of that, to see what would have been.
   */
  contextAt(card: Card, at: number, dice: Dice, otherwise: readonly Change[] = []): PlayContext {
    const { world } = this;
    const ruleset = world.ruleset(card.ruleset) ?? refuse(text("referee.noCard"));
    const named = namedOnCard(card);
    const present = world.situation(ruleset, { ...card, fighters: named });
    const { turn, now, gameTime } = card.when ?? { ...present, turn: null };
    const positions = positionsAt(card, at);
    const dismissed = [...this.#dismissed].filter((id) => positions && wasThere(positions, id));
    const restored = otherwise.flatMap(({ kind, subject }) => (kind === "fighter" ? subject : []));
    const subjects = new Set([
      ...present.fighters.keys(),
      ...named,
      ...dismissed,
      ...restored,
      card.fight ?? "",
    ]);
    this.#index([...subjects].filter((subject) => !this.#writes.has(subject)));
    const back = [...subjects].flatMap((subject) => this.#backTo(at, subject));
    for (const { id, hidden } of present.fighters.values()) if (hidden) this.#hidden.add(id);

    let then = withChanges({ ...present, fight: fightOf(card, ruleset, present) }, inWritingOrder(back));
    for (const member of card.cast) {
      const fighter = then.fighters.get(member.id);
      if (fighter) then.fighters.set(member.id, this.#asNoted(fighter, member, card, at));
    }
    if (positions) then = withPositions(then, positions, named);
    const instead = otherwise.filter(({ subject }) => subjects.has(subject));
    if (instead.length > 0) then = withChanges(then, inWritingOrder(instead));

    const fight = then.fight && turn ? { ...then.fight, ...turn } : null;
    return {
      ruleset: withTrackerOfThen(withLinksOfThen(ruleset, then, positions), card, then, positions),
      dice,
      situation: {
        ...present,
        fighters: then.fighters,
        fight,
        now,
        gameTime: gameTime + clockShift(otherwise),
      },
      read: readAfter([...back, ...instead], (change) => world.read(change)),
    };
  }

  /** Whether someone has deleted a fighter, whom no card can then bring back. */
  isDeleted(id: string): boolean {
    return !this.world.identify(id) && !this.#dismissed.has(id);
  }

  /** Whether a change is to such a fighter. */
  isLost({ kind, subject }: Change): boolean {
    return kind !== "fight" && kind !== "turn" && kind !== "clock" && this.isDeleted(subject);
  }

  /** A card that has been played as things stood must not name anyone who has been hidden since. */
  withSecrets(card: Card): Card {
    return {
      ...card,
      cast: card.cast.map((each) => (this.#hidden.has(each.id) ? { ...each, hidden: true } : each)),
    };
  }

  /** The summons and markers that these steps took off the map. It reads every change, so it waits to be needed. */
  get #dismissed(): ReadonlySet<string> {
    if (this.#knownDismissed) return this.#knownDismissed;
    const ids = new Set<string>();
    for (const { changes } of this.entries)
      for (const { kind, subject, after } of changes)
        if (kind === "fighter" && after === null) ids.add(subject);
    return (this.#knownDismissed = ids);
  }

  /** The wounds were noted as the card began, so what was written between then and a later step comes on top. */
  #asNoted(fighter: Fighter, { id, place, moved, wounds }: CastMember, card: Card, time: number): Fighter {
    const placed = { ...fighter, place, moved };
    if (!wounds) return placed;
    const noted = {
      ...placed,
      statuses: wounds.statuses,
      system: { ...fighter.system, hp: copy(wounds.hp) },
    };
    const start = card.steps[0]?.at ?? time;
    const since = [...(this.#writes.get(id)?.values() ?? [])].flatMap(
      (writes) =>
        writes.findLast(({ at, change }) => at >= start && at < time && isWound(change))?.change ?? [],
    );
    return withChanges({ fighters: new Map([[id, noted]]), fight: null }, since).fighters.get(id) ?? noted;
  }

  #index(subjects: readonly string[]): void {
    if (subjects.length === 0) return;
    const fresh = new Map(subjects.map((subject) => [subject, new Map<string, Write[]>()]));
    for (const { at, changes } of this.entries) {
      for (const change of changes) {
        const byAddress = fresh.get(change.subject);
        if (!byAddress) continue;
        const address = addressOf(change);
        const writes = byAddress.get(address) ?? [];
        writes.push({ at, change });
        byAddress.set(address, writes);
      }
    }
    for (const [subject, byAddress] of fresh) this.#writes.set(subject, byAddress);
  }

  /** For each of a subject's values, the first write since a time, reversed. */
  #backTo(time: number, subject: string): Change[] {
    return [...(this.#writes.get(subject)?.values() ?? [])].flatMap((writes) => {
      const first = writes.find(({ at }) => at >= time);
      return first ? reversed(first.change) : [];
    });
  }
}

/** The situation just before a card, as far as the cards since then can tell. */
export function situationBefore(world: World, ruleset: Ruleset, card: Card): Situation {
  const start = card.steps[0]?.at ?? Infinity;
  return new History(world, start).contextAt({ ...card, ruleset: ruleset.id }, start, world.dice).situation;
}

/** A combat that has ended since is stood in for by the card's own cast. */
function fightOf({ fight: id, cast }: Card, ruleset: Ruleset, { fight }: Situation): Fight | null {
  if (id === null) return null;
  if (fight?.id === id) return fight;
  const order = cast.map((member) => member.id);
  return { id, round: 0, current: null, order, state: initialData(ruleset.fightState) };
}

function clockShift(changes: readonly Change[]): number {
  const clock = changes.find((change) => change.kind === "clock");
  return clock ? clock.after - clock.before : 0;
}

function isWound(change: Change): boolean {
  return (
    change.kind === "status" || (change.kind === "field" && !change.item && change.path.startsWith("hp."))
  );
}

/** Whoever has come since is left out, unless the card is amended to name them. */
function withPositions(
  { fighters, fight }: Snapshots,
  positions: Positions,
  named: readonly string[],
): Snapshots {
  const placed = new Map<string, Fighter>();
  for (const [id, fighter] of fighters) {
    const then = asPositioned(fighter, positions) ?? (named.includes(id) ? fighter : null);
    if (then) placed.set(id, then);
  }
  return {
    fighters: placed,
    fight: fight && { ...fight, order: fight.order.filter((id) => placed.has(id)) },
  };
}

/** A token that has been deleted since cannot be put back, but the links to it held at the time. */
function withLinksOfThen(ruleset: Ruleset, { fighters }: Snapshots, positions: Positions = []): Ruleset {
  const partners = [...fighters.values()].flatMap((fighter) => ruleset.linkedTo?.(fighter) ?? []);
  const hasLostOne = partners.some((id) => !fighters.has(id) && wasThere(positions, id));
  return hasLostOne ? { ...ruleset, cutLooseLinks: undefined } : ruleset;
}

/** Nor does the gap that a deletion leaves make an old card call anyone into the tracker, or send anyone away. */
function withTrackerOfThen(
  ruleset: Ruleset,
  { steps }: Card,
  { fighters }: Snapshots,
  positions: Positions = [],
): Ruleset {
  if (steps.some(({ changes }) => changes.some(({ kind }) => kind === "fighter"))) return ruleset;
  const found = [...fighters.keys()].filter((id) => wasThere(positions, id));
  return found.length < positions.length ? { ...ruleset, updateTracker: undefined } : ruleset;
}
