import { totalOf } from "../../core/sum.ts";
import { blowsPast, defencesAgainst, type Defence } from "../features/defences.ts";
import { settledChoice, usualChoice } from "../features/standing-choice.ts";
import { answers } from "../mechanics/d20.ts";
import { wornArmor } from "../mechanics/layers.ts";
import { hitFrom, judge, type Strike } from "../mechanics/strike.ts";
import type { Combatant, SteelSituation } from "../model/game.ts";
import type { Blow, Hit } from "../model/hit.ts";
import { strikeTable } from "../model/tables.ts";

const FACES = Array.from({ length: 20 }, (_, i) => i + 1);

/** What one strike roll and its defense can come to. */
export interface StrikeResult {
  readonly chance: number;
  /** Null for a miss. */
  readonly hit: Hit | null;
  /** Those that get past the defense. */
  readonly blows: readonly Blow[];
  /** What the defense cost the target. */
  readonly actions: number;
}

/** Rolls that would do the same damage in the same place count as one result. */
export function resultsOf(strike: Strike, target: Combatant, situation: SteelSituation): StrikeResult[] {
  const [table, bonus] = [strikeTable(situation), totalOf(strike.terms)];
  const ratings = [target.system.naturalRating, ...wornArmor(target).map(({ system }) => system.rating)];
  const results = new Map<string, StrikeResult>();
  const add = (kind: string, result: StrikeResult): void => {
    if (result.chance > 0)
      results.set(kind, { ...result, chance: result.chance + (results.get(kind)?.chance ?? 0) });
  };

  const rolls = FACES.map((face) => ({ face, total: face + bonus }));
  const hits = rolls.flatMap(
    (roll) => hitFrom(strike, target, roll, judge(strike, target, roll, table)) ?? [],
  );
  add("miss", { chance: 1 - hits.length / FACES.length, hit: null, blows: [], actions: 0 });

  const defence = hits[0] && usualDefence(hits[0], target, situation);
  const actions = defence?.actions ?? 0;
  for (const hit of hits) {
    const kind = [
      hit.critical,
      hit.spot !== null,
      ratings.filter((each) => hit.strike.total > each).length,
    ].join();
    const stopped = chanceToStop(hit, defence);
    const past = defence ? blowsPast(defence.id, hit, target) : [];
    add(kind, { chance: (1 - stopped) / FACES.length, hit, blows: hit.blows, actions });
    add(past.length > 0 ? `${kind} in part` : "stopped", {
      chance: stopped / FACES.length,
      hit,
      blows: past,
      actions,
    });
  }
  return [...results.values()];
}

function usualDefence(hit: Hit, target: Combatant, situation: SteelSituation): Defence | undefined {
  const open = defencesAgainst(hit, target, situation);
  const choice = settledChoice(target, open, []) ?? usualChoice(open);
  return open.find(({ id }) => id === choice);
}

function chanceToStop({ strike }: Hit, defence: Defence | undefined): number {
  if (!defence?.terms) return 0;
  const bonus = totalOf(defence.terms);
  return FACES.filter((face) => answers({ face, total: face + bonus }, strike)).length / FACES.length;
}
