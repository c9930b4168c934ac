import type { SituationQuery } from "../referee/world.ts";
import { copy } from "../rules/core/data.ts";
import type { Fighter } from "../rules/core/fighter.ts";
import type { Ruleset } from "../rules/core/ruleset.ts";
import type { Situation } from "../rules/core/situation.ts";
import { levelOf } from "./generation.ts";
import { libraryOf } from "./library.ts";
import { spaceOf } from "./map.ts";
import { houseRules } from "./settings.ts";

type Token = TokenDocument.Implementation;

/** An actor in the world, by UUID. Compendium actors are not in play. */
export function actorAt(uuid: string): Actor.Implementation | undefined {
  const [, actorId] = /^Actor\.(\w+)$/.exec(uuid) ?? [];
  if (actorId) return game.actors.get(actorId);
  const [, sceneId = "", tokenId = ""] = /^Scene\.(\w+)\.Token\.(\w+)\.Actor\.\w+$/.exec(uuid) ?? [];
  const actor = game.scenes.get(sceneId)?.tokens.get(tokenId)?.actor;
  return actor?.uuid === uuid ? actor : undefined;
}

/** An unlinked actor's own token, or a linked actor's first on the scene. */
export function tokenOf(
  actor: Actor.Implementation,
  scene: Scene.Implementation | undefined,
): Token | undefined {
  return actor.token ?? scene?.tokens.find((token) => token.actorLink && token.actorId === actor.id);
}

export function viewedScene(): string | null {
  return canvas.ready ? (canvas.scene?.id ?? null) : null;
}

export function currentTargets(): string[] {
  return [...game.user.targets].flatMap((token) => token.actor?.uuid ?? []);
}

/** The situation as this user's sheet, HUD or ruler would show it for an actor. */
export function situationFor(actor: Actor.Implementation, ruleset: Ruleset): Situation {
  const fighters = [actor.uuid, ...currentTargets()];
  const situation = situationAt(ruleset, { fighters, fight: null, scene: viewedScene() });
  if (!situation.fighters.has(actor.uuid)) situation.fighters.set(actor.uuid, copy(actor.toFighter()));
  return situation;
}

/** Each call copies the fighters, so what the rules write there reaches no actor and no other situation. */
export function situationAt(ruleset: Ruleset, query: SituationQuery): Situation {
  const named = query.fighters.flatMap((uuid) => actorAt(uuid) ?? []);
  const combat = game.combats.get(query.fight ?? "") ?? fightOf(named[0]);
  const lead = leadingToken(named, combat, query.scene);
  const scene = lead?.parent ?? undefined;

  const fighters = new Map<string, Fighter>();
  const enlist = (
    actor: Actor.Implementation | null,
    token?: Token | null,
    initiative: number | null = null,
  ): void => {
    if (actor?.ruleset?.id !== ruleset.id || fighters.has(actor.uuid)) return;
    const shown = token ?? tokenOf(actor, scene);
    const fighter = copy(actor.toFighter(shown));
    const place = shown?.parent === scene ? fighter.place : null;
    fighters.set(fighter.id, { ...fighter, place, initiative, moved: combat?.started ? fighter.moved : 0 });
  };
  for (const { actor, token, initiative } of combat?.turns ?? [])
    enlist(actor, token?.parent === scene ? token : null, initiative);
  for (const token of scene?.tokens ?? []) enlist(token.actor, token);
  for (const actor of named) enlist(actor);

  return {
    fighters,
    fight: combat?.toFight(ruleset) ?? null,
    space: scene ? spaceOf(scene, levelOf(lead).level) : null,
    rules: houseRules(ruleset),
    library: libraryOf(ruleset),
    // Every client agrees on the server's clock, whatever its own says.
    now: game.time.serverTime,
    gameTime: game.time.worldTime,
    newId: (kind) => (kind === "fighter" ? "Actor." : "") + foundry.utils.randomID(),
  };
}

function fightOf(actor: Actor.Implementation | undefined): Combat.Implementation | undefined {
  const fights = actor
    ? game.combats.filter((combat) => combat.started && !!combat.combatantOf(actor.uuid))
    : [];
  return fights.find((combat) => combat.active) ?? fights[0];
}

/** The acting fighter's token, which says what scene and level to use, wherever this client is looking. */
function leadingToken(
  [actor]: readonly Actor.Implementation[],
  combat: Combat.Implementation | undefined,
  viewed: string | null,
): Token | null | undefined {
  const seen = game.scenes.get(viewed ?? "");
  const combatant = actor ? combat?.combatantOf(actor.uuid) : combat?.turns.find(({ token }) => token);
  return (actor && tokenOf(actor, seen)) ?? combatant?.token;
}
