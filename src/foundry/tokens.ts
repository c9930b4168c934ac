import type { Point } from "../rules/core/space.ts";
import { centreOf } from "./map.ts";

type Token = TokenDocument.Implementation;

/** An actor in the world, by UUID. Compendium actors are not in play. */
export function actorAt(uuid: string): Actor.Implementation | undefined {
  const [, actorId] = /^Actor\.(\w+)$/.exec(uuid) ?? [];
  if (actorId) return game.actors.get(actorId);
  const [, sceneId = "", tokenId = ""] = /^Scene\.(\w+)\.Token\.(\w+)\.Actor\.\w+$/.exec(uuid) ?? [];
  const actor = game.scenes.get(sceneId)?.tokens.get(tokenId)?.actor;
  return actor?.uuid === uuid ? actor : undefined;
}

export function viewedScene(): string | null {
  return canvas.ready ? (canvas.scene?.id ?? null) : null;
}

/** An unlinked actor's own token, or all of a linked actor's on the scene. */
export function tokensOf(actor: Actor.Implementation, scene: Scene.Implementation | undefined): Token[] {
  if (actor.token) return [actor.token];
  return scene?.tokens.filter((token) => token.actorLink && token.actorId === actor.id) ?? [];
}

/**
 * The token that stands for an actor. Of several, it is the one that the user picked, or else the one beside whoever
 * the actor holds or rides in, or else the one in the tracker, or else one that players can see.
 * @param picked Token ids, the likeliest first.
 */
export function tokenOf(
  actor: Actor.Implementation,
  scene: Scene.Implementation | undefined,
  picked: readonly string[] = [],
): Token | undefined {
  const tokens = tokensOf(actor, scene);
  if (!scene || tokens.length < 2) return tokens[0];
  const [chosen] = picked.flatMap((id) => tokens.filter((token) => token.id === id));
  if (chosen) return chosen;
  const shown = tokens.find(({ hidden }) => !hidden);
  // An installation is all of its tokens at once, so it is hidden only if they all are.
  if (shown && actor.ruleset?.installations?.includes(actor.type)) return shown;

  const [partner] = partnersOf(actor).flatMap((other) => tokensOf(other, scene));
  if (partner?.parent === scene) return tokenNear(actor, scene, centreOf(scene, partner._source));
  const isListed = (token: Token): boolean =>
    game.combats.some(({ turns }) => turns.some((combatant) => combatant.token === token));
  return tokens.find(isListed) ?? shown ?? tokens[0];
}

/** Of an actor's tokens on a scene, the one nearest to a point in metres. */
export function tokenNear(
  actor: Actor.Implementation,
  scene: Scene.Implementation | undefined,
  ...points: readonly Point[]
): Token | undefined {
  const tokens = tokensOf(actor, scene);
  if (!scene || tokens.length < 2) return tokens[0];
  const away = (token: Token): number => {
    const { x, y } = centreOf(scene, token._source);
    return Math.min(...points.map((point) => Math.hypot(point.x - x, point.y - y)));
  };
  return tokens.toSorted((a, b) => away(a) - away(b))[0];
}

/** Those whom an actor is linked to, if they are still with it: on some scene together, or both on none. */
export function partnersOf(actor: Actor.Implementation): Actor.Implementation[] {
  const partners = actor.ruleset?.linkedTo?.(actor.toFighter()).flatMap((id) => actorAt(id) ?? []) ?? [];
  if (partners.length === 0) return partners;
  const own = scenesOf(actor);
  return partners.filter((partner) => {
    const theirs = scenesOf(partner);
    return own.length + theirs.length === 0 || own.some((scene) => theirs.includes(scene));
  });
}

function scenesOf(actor: Actor.Implementation): Scene.Implementation[] {
  return game.scenes.filter((scene) => tokensOf(actor, scene).some(({ parent }) => parent === scene));
}

/** A token that was hidden after a player targeted it is their target no longer. */
function targetedTokens(): Token[] {
  return [...game.user.targets]
    .map(({ document }) => document)
    .filter(({ hidden, isOwner }) => !hidden || isOwner);
}

export function currentTargets(): string[] {
  return [...new Set(targetedTokens().flatMap(({ actor }) => actor?.uuid ?? []))];
}

/** The ids of the tokens that this user has targeted or selected, where the actor has another on the scene. */
export function pickedTokens(): string[] {
  const selected = canvas.ready ? (canvas.tokens?.controlled ?? []).map(({ document }) => document) : [];
  return [...targetedTokens(), ...selected].flatMap(({ id, actor, parent }) =>
    id && actor && tokensOf(actor, parent ?? undefined).length > 1 ? id : [],
  );
}
