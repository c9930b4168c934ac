export function selectedActors(): Actor.Implementation[] {
  const tokens =
    canvas.ready && game.settings.get("flatline", "hud") ? (canvas.tokens?.controlled ?? []) : [];
  const actors = [...new Set(tokens.flatMap(({ actor }) => (actor?.ruleset && actor.isOwner ? actor : [])))];
  return game.user.isGM ? actors : actors.slice(0, 1);
}
