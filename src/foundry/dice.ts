import type { Dice, Die } from "../rules/core/dice.ts";

/** Faces from Foundry's own generator, which dice modules may replace. */
export const FOUNDRY_DICE: Dice = {
  roll: (sides) => Math.max(1, Math.ceil((1 - CONFIG.Dice.randomUniform()) * sides)),
};

/** Shows recorded faces as a user's 3D dice, if Dice So Nice is active. */
export async function showDice(
  dice: readonly Die[],
  sender: string,
  { id, speaker, whisper }: ChatMessage.Implementation,
): Promise<void> {
  const user = game.users.get(sender);
  if (!game.dice3d || !user || !id) return;
  const rolls = [...new Set(dice.map(({ sides }) => sides))].map((faces) => {
    const results = dice
      .filter(({ sides }) => sides === faces)
      .map(({ face }) => ({ result: face, active: true }));
    return Roll.fromTerms([new foundry.dice.terms.Die({ number: results.length, faces, results })]);
  });
  const audience = whisper.length > 0 ? whisper.flatMap((each) => each ?? []) : null;
  await Promise.all(
    rolls.map(async (roll) => game.dice3d?.showForRoll(roll, user, true, audience, false, id, speaker)),
  );
}

/** The longest that a card waits for its 3D dice, in case the tab that threw them never says that they landed. */
export const LONGEST_ROLL_MILLISECONDS = 8000;

/** How many more milliseconds a card's verdict may have to wait for its dice. */
export function stillRolling(message: ChatMessage.Implementation): number {
  const left = (message.getFlag("flatline", "rollingUntil") ?? 0) - game.time.serverTime;
  // The server's clock may have restarted since, and clients read it a little apart.
  return left > 0 && left < 2 * LONGEST_ROLL_MILLISECONDS ? left : 0;
}
