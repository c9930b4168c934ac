import type { Card, Part } from "../../referee/card.ts";
import { same } from "../../rules/core/data.ts";
import type { CardLine } from "../../rules/core/outcome.ts";
import { text, type Word } from "../../rules/core/text.ts";
import type { FaceLine } from "./rolls.ts";

type ChangeLine = Extract<CardLine, { kind: "change" }>;

/** Damage that reached a fighter, before armor. */
export interface Blow {
  readonly fighter: string;
  readonly amount: number;
  readonly key: string;
}

/** A blast's one roll counts for everyone whom it struck. */
export function blowsIn(lines: readonly FaceLine[]): Blow[] {
  const struck = lines.flatMap(({ struck, about }) => (struck && about ? about : []));
  return lines.flatMap(({ damage, damageKey = "card.damage", about }) =>
    damage === undefined
      ? []
      : (about ? [about] : struck).map((fighter) => ({ fighter, amount: damage, key: damageKey })),
  );
}

/** "3 of 4 hit" and the damage in all, with each kind of damage apart. */
export function totalOf(parts: readonly Part[], victims: number): Word | null {
  const isVolley = parts.length > 1;
  // A defender who strikes back scores no hit for the volley.
  const blows = parts.map(({ lines, order }) =>
    blowsIn(lines).filter(({ fighter }) => !isVolley || fighter !== order?.actor),
  );
  const all = blows.flat();
  if (parts.some(({ prompt }) => prompt) || (!isVolley && (victims === 0 || all.length === 0))) return null;
  const hits = isVolley
    ? blows.filter((each) => each.length > 0).length
    : new Set(all.map((b) => b.fighter)).size;
  const tally = text("card.tally", {
    hits,
    all: isVolley
      ? parts.filter(({ title }) => !same(title, text("card.heldFire"))).length
      : Math.max(hits, victims),
  });
  const damage = [...new Set(all.map(({ key }) => key))].map((key) =>
    text(key, { amount: all.reduce((sum, blow) => sum + (blow.key === key ? blow.amount : 0), 0) }),
  );
  return damage.length > 0 ? text("card.total", { tally, damage }) : tally;
}

/** From first to last, the first value of each target's that a volley's damage changed more than once, which is their HP. */
export function overallChanges({ parts }: Card): ChangeLine[] {
  if (parts.length < 2) return [];
  const changes = parts.flatMap(({ lines, order }) => {
    // What comes before the damage is the price of a defence.
    const harm = lines.findIndex(({ damage }) => damage !== undefined);
    return (harm < 0 ? [] : lines.slice(harm)).flatMap((line) =>
      line.kind === "change" && line.about !== order?.actor ? line : [],
    );
  });
  const overall = netChanges(changes).filter((line) => !changes.includes(line));
  return overall.filter((line) => line === overall.find(({ about }) => about === line.about));
}

/** Each value once, from first to last. The line of one that changed only once is given back as it is. */
export function netChanges(lines: readonly CardLine[]): ChangeLine[] {
  const changes = lines.filter((line) => line.kind === "change");
  return changes.flatMap((line) => {
    const [first, ...later] = changes.filter(
      ({ about, label }) => about === line.about && same(label, line.label),
    );
    const last = later.at(-1);
    if (line !== first) return [];
    return last ? { ...line, after: last.after } : line;
  });
}
