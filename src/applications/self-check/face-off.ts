import { say } from "../../foundry/words.ts";
import type { Ruleset } from "../../rules/core/ruleset.ts";
import { text } from "../../rules/core/text.ts";
import { createMap, importSample, placeToken, samplesOf } from "../welcome/samples.ts";
import type { Scratch } from "../welcome/scratch.ts";
import { fail } from "./finding.ts";
import { SCRATCH_FLAGS } from "./leftovers.ts";

export type Pair = readonly [attacker: Actor.Implementation, target: Actor.Implementation];

interface FaceOff {
  readonly scene: Scene.Implementation;
  readonly tokens: readonly [TokenDocument.Implementation, TokenDocument.Implementation];
  readonly pair: Pair;
}

/** Two unlinked tokens of one actor, side by side on a scene that nobody is viewing. */
export async function faceOff(ruleset: Ruleset, scratch: Scratch): Promise<FaceOff> {
  const name = say(text("selfCheck.scratch"));
  const samples = await samplesOf(ruleset, "hostile");
  // Someone with 1 HP cannot be hurt and still stand, so there would be nothing to heal.
  const sample = samples.find(({ vitals }) => vitals && vitals.maxHp > 1) ?? samples[0];
  const actor = await importSample(scratch, sample, { name, flags: SCRATCH_FLAGS });
  const scene = await createMap(scratch, ruleset, { name, flags: SCRATCH_FLAGS });
  const { FRIENDLY, HOSTILE } = CONST.TOKEN_DISPOSITIONS;
  const left = await placeToken(scene, actor, [1, 1], { name, actorLink: false, disposition: FRIENDLY });
  const right = await placeToken(scene, actor, [2, 1], { name, actorLink: false, disposition: HOSTILE });
  if (!left.actor || !right.actor) fail(text("selfCheck.fault.noActor"));
  return { scene, tokens: [left, right], pair: [left.actor, right.actor] };
}
