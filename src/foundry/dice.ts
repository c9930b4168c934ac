import type { Dice, Die } from "../rules/core/dice.ts";

/** Faces from Foundry's own generator, which dice modules may replace. */
export const FOUNDRY_DICE: Dice = {
  roll: (sides) => Math.max(1, Math.ceil((1 - CONFIG.Dice.randomUniform()) * sides)),
};

/** Shows recorded faces as a user's 3D dice, if Dice So Nice is active. */
export async function showDice(
  dice: readonly Die[],
  sender: string,
  whisper: readonly string[],
): Promise<void> {
  const user = game.users.get(sender);
  if (!game.dice3d || !user || dice.length === 0) return;
  const rolls = [...new Set(dice.map(({ sides }) => sides))].map((faces) => {
    const results = dice
      .filter(({ sides }) => sides === faces)
      .map(({ face }) => ({ result: face, active: true }));
    return Roll.fromTerms([new foundry.dice.terms.Die({ number: results.length, faces, results })]);
  });
  const audience = whisper.length > 0 ? [...whisper] : null;
  await Promise.all(rolls.map(async (roll) => game.dice3d?.showForRoll(roll, user, true, audience, false)));
}
