/** The unlinked tokens on every scene, or only those made from one actor. */
export function unlinkedTokens(base?: Actor.Implementation): TokenDocument.Implementation[] {
  return game.scenes.contents.flatMap((scene) =>
    scene.tokens.filter(({ actorLink, actorId }) => !actorLink && (!base || actorId === base.id)),
  );
}

/** What actors publish depends on the house rules, and Foundry prepares a document only when it changes. */
export function prepareActorsAgain(): void {
  for (const actor of game.actors) actor.reset();
  for (const token of unlinkedTokens()) token.actor?.reset();
}
