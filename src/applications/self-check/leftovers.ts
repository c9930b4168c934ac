import type { Card } from "../../referee/card.ts";

/** Marks what the self-check creates, so that it can be found again after a reload. */
export const SCRATCH_FLAGS = { flatline: { scratch: true } };

/** Deletes everything that a self-check made, in this run or in one that was interrupted, and counts it. */
export async function clearLeftovers(): Promise<number> {
  const scenes = game.scenes.filter((scene) => scene.getFlag("flatline", "scratch") === true);
  const combats = game.combats.filter((combat) => scenes.some((scene) => scene === combat.scene));
  const isScratch = ({ cast, fight }: Card): boolean =>
    combats.some(({ id }) => id === fight) ||
    cast.some(({ id }) => scenes.some(({ uuid }) => id.startsWith(`${uuid}.`)));

  // Ending a combat can post a card, so the cards are looked for afterwards. The scene that tells them goes last.
  for (const combat of combats) await combat.delete();
  const documents = [
    ...(scenes.length > 0 ? game.messages.filter(({ card }) => !!card && isScratch(card)) : []),
    ...scenes,
    ...game.actors.filter((actor) => actor.getFlag("flatline", "scratch") === true),
    ...game.items.filter((item) => item.getFlag("flatline", "scratch") === true),
  ];
  for (const document of documents) await document.delete();
  return combats.length + documents.length;
}
