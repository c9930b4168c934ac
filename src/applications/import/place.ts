import { viewedLevel } from "../../foundry/generation.ts";
import { refuse } from "../../rules/core/refusal.ts";
import { text } from "../../rules/core/text.ts";
import { valueAt } from "../../rules/core/data.ts";
import { freeSquares } from "./squares.ts";

export interface Group {
  /** In the world, or in a pack. */
  readonly actor: Actor.Implementation;
  readonly count: number;
}

const MOST_AT_ONCE = 100;

/** Puts NPCs on the viewed scene and in the tracker. Whatever can be refused is, before anything is written. */
export async function place(groups: readonly Group[]): Promise<number> {
  const scene = canvas.ready ? canvas.scene : null;
  if (!scene) refuse(text("import.refuse.noScene"));
  const sizes = groups.flatMap(({ actor: { prototypeToken }, count }) =>
    Array.from({ length: count }, () => ({ width: prototypeToken.width, height: prototypeToken.height })),
  );
  if (sizes.length > MOST_AT_ONCE) refuse(text("import.refuse.tooMany", { most: MOST_AT_ONCE }));
  const middle = canvas.canvasCoordinatesFromClient({ x: window.innerWidth / 2, y: window.innerHeight / 2 });
  const corners = freeSquares(scene, middle, sizes);
  if (corners.length < sizes.length)
    refuse(text("import.refuse.noRoom", { tokens: sizes.length, free: corners.length }));

  const names = new Set(scene.tokens.map(({ name }) => name));
  const look = { actorLink: false, disposition: CONST.TOKEN_DISPOSITIONS.HOSTILE, ...viewedLevel() };
  const sources = [];
  for (const group of groups.filter(({ count }) => count > 0)) {
    const actor = await inWorld(group.actor);
    for (let i = 0; i < group.count; i++) {
      const name = freeName(actor.prototypeToken.name || actor.name, { names, numbered: group.count > 1 });
      sources.push((await actor.getTokenDocument({ ...look, ...corners.shift(), name })).toObject());
    }
  }
  const tokens = (await scene.createEmbeddedDocuments("Token", sources)) ?? [];
  for (const { actor } of tokens) if (actor) await makeReady(actor);

  const combat = game.combat ?? (await Combat.implementation.create({ scene: scene.id, active: true }));
  const combatants = tokens.map(({ id, actorId, hidden }) => ({
    tokenId: id,
    sceneId: scene.id,
    actorId,
    hidden,
  }));
  await combat?.createEmbeddedDocuments("Combatant", combatants);
  return tokens.length;
}

/** A token needs a world actor. A pack's NPC is copied in once, and that copy serves from then on. */
async function inWorld(actor: Actor.Implementation): Promise<Actor.Implementation> {
  if (!actor.pack) return actor;
  const copy = copyOf(actor) ?? (await Actor.implementation.create(game.actors.fromCompendium(actor)));
  return copy ?? refuse(text("import.refuse.notSaved", { saved: 0, actors: 1 }));
}

export function copyOf({ uuid, name }: Actor.Implementation): Actor.Implementation | undefined {
  return game.actors.find((actor) => actor._stats.compendiumSource === uuid && actor.name === name);
}

/** A lone boss keeps a bare name. Numbers go on from those already on the scene. */
function freeName(base: string, { names, numbered }: { names: Set<string>; numbered: boolean }): string {
  let name = numbered || names.has(`${base} 1`) ? `${base} ${names.has(base) ? 2 : 1}` : base;
  for (let number = 2; names.has(name); number++) name = `${base} ${number}`;
  names.add(name);
  return name;
}

/** Fills an empty gun on the token alone, and shows any wound that the NPC came with. */
async function makeReady(actor: Actor.Implementation): Promise<void> {
  for (const item of actor.items) {
    const loaded = valueAt(item.stored, "magazine.standard");
    if (item.ammunition === 0 && typeof loaded === "number" && loaded > 0)
      await item.update({ system: { loaded } });
  }
  await actor.showWounds();
}
