import type { Encounter } from "./encounter.ts";
import { Forecast } from "./forecast.ts";
import { loadTactic } from "./tactics.ts";
import type { Ending } from "./tally.ts";

/** Some fights for a worker to play. The encounter comes only with the first chunk that a worker gets of it. */
export interface Chunk {
  /** Tells this forecast's replies from those of one that was stopped. */
  readonly job: number;
  readonly index: number;
  readonly fights: number;
  readonly encounter?: Encounter;
}

export type Reply = Pick<Chunk, "job" | "index"> &
  ({ readonly endings: readonly Ending[] } | { readonly failure: string });

/** A worker's side of the pool. It replies to each chunk before it plays the next, though several are waiting. */
export function chunkPlayer(reply: (reply: Reply) => void): (chunk: Chunk) => void {
  let forecast: Promise<Forecast> | undefined;
  const play = async ({ job, index, fights, encounter }: Chunk): Promise<void> => {
    if (encounter) forecast = loadTactic(encounter.ruleset).then((tactic) => new Forecast(tactic, encounter));
    try {
      if (!forecast) throw new Error("A chunk came before its encounter.");
      reply({ job, index, endings: (await forecast).playChunk(index, fights) });
    } catch (error) {
      reply({ job, index, failure: error instanceof Error ? error.message : String(error) });
    }
  };
  return (chunk) => void play(chunk);
}
