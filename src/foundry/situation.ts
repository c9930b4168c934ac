import type { SituationQuery } from "../referee/world.ts";
import { copy } from "../rules/core/data.ts";
import type { Fighter } from "../rules/core/fighter.ts";
import { withoutLooseLinks } from "../rules/core/engine/attempt.ts";
import type { Ruleset } from "../rules/core/ruleset.ts";
import type { Situation } from "../rules/core/situation.ts";
import { fixturesOf, wiresOf } from "./fixtures.ts";
import { levelOf } from "./generation.ts";
import { libraryOf } from "./library.ts";
import { spaceOf } from "./map.ts";
import { asSeen } from "./secrets.ts";
import { houseRules } from "./settings.ts";
import { actorAt, currentTargets, partnersOf, pickedTokens, tokenOf, viewedScene } from "./tokens.ts";

export { actorAt, currentTargets, tokenOf, viewedScene };

/** The situation as this user's sheet, HUD or ruler would show it for an actor. */
export function situationFor(actor: Actor.Implementation, ruleset: Ruleset): Situation {
  const fighters = [actor.uuid, ...currentTargets()];
  const situation = situationOnScreen(ruleset, { fighters, fight: null });
  if (!situation.fighters.has(actor.uuid)) situation.fighters.set(actor.uuid, copy(actor.toFighter()));
  return situation;
}

/** A situation to draw from. It has no link that has come loose, and no name that this user must not read. */
export function situationOnScreen(
  ruleset: Ruleset,
  query: Pick<SituationQuery, "fighters" | "fight">,
): Situation {
  const situation = situationAt(ruleset, { ...query, scene: viewedScene(), tokens: pickedTokens() });
  return asSeen(withoutLooseLinks(ruleset, situation));
}

/** Each call copies the fighters, so what the rules write there reaches no actor and no other situation. */
export function situationAt(ruleset: Ruleset, query: SituationQuery): Situation {
  const named = query.fighters.flatMap((uuid) => actorAt(uuid) ?? []);
  const { combat, scene } = settingOf(named[0], query);

  const fighters = new Map<string, Fighter>();
  const enlisted: Actor.Implementation[] = [];
  const enlist = (actor: Actor.Implementation | null, combatant?: Combatant.Implementation): void => {
    if (actor?.ruleset?.id !== ruleset.id || fighters.has(actor.uuid)) return;
    const token = tokenOf(actor, scene, query.tokens) ?? combatant?.token ?? undefined;
    const fighter = copy(actor.toFighter(token));
    enlisted.push(actor);
    fighters.set(fighter.id, {
      ...fighter,
      place: token?.parent === scene ? fighter.place : null,
      ...(ruleset.installations?.includes(actor.type) && { fixtures: fixturesOf(actor, scene) }),
      initiative: combatant?.initiative ?? null,
      moved: combat?.started ? fighter.moved : 0,
      ...(combatant?.hidden && (token ? { unlisted: true } : { hidden: true })),
    });
  };
  for (const combatant of combat?.turns ?? []) {
    // A deleted token's line stays in the tracker for a moment.
    if (combatant.token || !combatant.tokenId) enlist(combatant.actor, combatant);
  }
  for (const token of scene?.tokens ?? []) enlist(token.actor);
  for (const actor of named) enlist(actor);
  for (const actor of enlisted) {
    for (const partner of partnersOf(actor)) enlist(partner);
    for (const id of wiresOf(actor)) enlist(actorAt(id) ?? null);
  }

  const lead = named[0] ? tokenOf(named[0], scene, query.tokens) : firstTokenIn(combat);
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

/** A fighter acts as a token, in the combat of that token's scene, wherever the Referee's tab is looking. */
function settingOf(
  actor: Actor.Implementation | undefined,
  query: SituationQuery,
): { combat: Combat.Implementation | undefined; scene: Scene.Implementation | undefined } {
  const given = game.combats.get(query.fight ?? "");
  const listedIn = (combat: Combat.Implementation | undefined): Scene.Implementation | undefined =>
    (actor && combat?.combatantOf(actor.uuid)?.token?.parent) ?? undefined;
  const viewed = game.scenes.get(query.scene ?? "");
  const standing = (actor && tokenOf(actor, viewed)?.parent) ?? undefined;
  if (given) return { combat: given, scene: listedIn(given) ?? firstTokenIn(given)?.parent ?? standing };
  const combat = actor && combatOf(actor, standing);
  // A line in the tracker with no token of its own acts where the rest of its combat is.
  const fought = listedIn(combat) ?? firstTokenIn(combat)?.parent;
  return { combat, scene: standing ?? fought ?? (actor ? undefined : viewed) };
}

/** The started combat that an actor is in on a scene. With no scene, any that it is in. */
export function combatOf(
  { uuid }: Actor.Implementation,
  scene: Scene.Implementation | undefined,
): Combat.Implementation | undefined {
  const combats = game.combats.filter((combat) => {
    const combatant = combat.started ? combat.combatantOf(uuid) : undefined;
    const where = combatant?.token?.parent ?? combat.scene;
    return !!combatant && (!scene || !where || where === scene);
  });
  return combats.find(({ active }) => active) ?? combats[0];
}

function firstTokenIn(combat: Combat.Implementation | undefined): TokenDocument.Implementation | undefined {
  return combat?.turns.find(({ token }) => token)?.token ?? undefined;
}
