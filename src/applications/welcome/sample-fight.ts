import { say } from "../../foundry/words.ts";
import type { Ruleset } from "../../rules/core/ruleset.ts";
import { text, type Word } from "../../rules/core/text.ts";
import { copyOf, createMap, placeToken, samplesOf, type Square } from "./samples.ts";
import { Scratch } from "./scratch.ts";

/** Where each side's fighters stand. One with several squares is a gang of numbered, unlinked tokens. */
const LINE_UP: Readonly<Record<"friendly" | "hostile", readonly (readonly Square[])[]>> = {
  friendly: [[[6, 8]], [[9, 9]]],
  hostile: [
    [
      [6, 4],
      [10, 4],
    ],
    [[8, 2]],
  ],
};

/** A crew and a gang. */
export function importSampleFight(ruleset: Ruleset): Promise<Word> {
  const name = say(text("welcome.sceneName", { game: text(`${ruleset.id}.name`) }));
  return importEncounter(ruleset, name, async (scratch, scene) => [
    ...(await placeSide(scratch, scene, ruleset, "friendly")),
    ...(await placeSide(scratch, scene, ruleset, "hostile")),
  ]);
}

/**
 * Makes a scene with an encounter that has not begun. If a step fails, nothing is left. A fight that is there already
 * is only shown again.
 * @param furnish Fills the scene, and gives the tokens that belong in the tracker.
 * @returns What to tell the GM.
 */
export async function importEncounter(
  ruleset: Ruleset,
  name: string,
  furnish: (scratch: Scratch, scene: Scene.Implementation) => Promise<TokenDocument.Implementation[]>,
): Promise<Word> {
  const earlier = game.scenes.find((scene) => scene.name === name);
  if (earlier) {
    await earlier.activate();
    return text("welcome.alreadyThere", { name });
  }
  const scratch = new Scratch();
  try {
    const scene = await createMap(scratch, ruleset, { name });
    const tokens = await furnish(scratch, scene);
    const combat = await scratch.keep(name, Combat.implementation.create({ scene: scene.id, active: true }));
    const combatants = tokens.map(({ id, actorId }) => ({ tokenId: id, actorId, sceneId: scene.id }));
    await combat.createEmbeddedDocuments("Combatant", combatants);
    await scene.activate();
    return text("welcome.imported");
  } catch (error) {
    await scratch.discard();
    throw error;
  }
}

async function placeSide(
  scratch: Scratch,
  scene: Scene.Implementation,
  ruleset: Ruleset,
  side: keyof typeof LINE_UP,
): Promise<TokenDocument.Implementation[]> {
  const samples = await samplesOf(ruleset, side);
  const tokens = [];
  for (const [i, sample] of samples.slice(0, LINE_UP[side].length).entries()) {
    const actor = await copyOf(scratch, sample);
    const squares = LINE_UP[side][i] ?? [];
    for (const [n, square] of squares.entries()) {
      const look = squares.length > 1 ? { name: `${actor.name} ${n + 1}`, actorLink: false } : {};
      tokens.push(await placeToken(scene, actor, square, look));
    }
  }
  return tokens;
}
