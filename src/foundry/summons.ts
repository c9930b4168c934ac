import { isFighter } from "../rules/core/engine/apply.ts";
import { isData, isList, type Data } from "../rules/core/data.ts";
import type { Fighter } from "../rules/core/fighter.ts";
import { levelOf } from "./generation.ts";
import { cornerAt, metresPerUnit } from "./map.ts";
import { actorAt, tokenOf } from "./situation.ts";
import { asStored, isStored } from "./stored.ts";

const DISPOSITIONS = { friendly: "FRIENDLY", neutral: "NEUTRAL", hostile: "HOSTILE" } as const;

let lastJob = Promise.resolve();

export function sideOf(disposition: number | null): string {
  const [side] =
    Object.entries(DISPOSITIONS).find(([, key]) => CONST.TOKEN_DISPOSITIONS[key] === disposition) ?? [];
  return side ?? "hostile";
}

/** A summoned actor with its tokens and combatants, whole, so that Undo can bring them back. */
export function describeSummon(actor: Actor.Implementation): Data {
  const [tokens, combatants] = [tokensOf(actor), combatantsOf(actor)];
  const placed = (document: TokenDocument.Implementation | Combatant.Implementation): Data => {
    return { parent: document.parent?.id ?? "", source: asStored(document) };
  };
  return {
    ...actor.toFighter(tokens[0]),
    initiative: combatants[0]?.initiative ?? null,
    documents: { actor: asStored(actor), tokens: tokens.map(placed), combatants: combatants.map(placed) },
  };
}

/** An actor and its line come and go in separate writes, so these jobs take turns and none sees another half done. */
function inTurn(job: () => Promise<void>): Promise<void> {
  lastJob = lastJob.then(job, job);
  return lastJob;
}

export function summon(data: Data | null): Promise<void> {
  return inTurn(async () => {
    if (isData(data?.documents)) await restore(data.documents);
    else if (isFighter(data)) await create(data);
  });
}

export function dismiss(uuid: string): Promise<void> {
  return inTurn(async () => {
    const actor = actorAt(uuid);
    if (!actor) return;
    for (const document of [...combatantsOf(actor), ...tokensOf(actor), actor]) await document.delete();
  });
}

/** Deletes each stand-in whose line a user has deleted, and the line of one that has just gone. */
export function dismissStrays(gone?: Actor.Implementation): Promise<void> {
  const isStandIn = ({ ruleset, type }: Actor.Implementation): boolean => !!ruleset?.standIns?.includes(type);
  return inTurn(async () => {
    const lines = gone && isStandIn(gone) ? game.combats.contents.flatMap(({ turns }) => turns) : [];
    for (const line of lines) if (line.actorId === gone?.id && !line.actor) await line.delete();
    // The self-check makes one of every type, and deletes its own.
    for (const actor of game.actors.filter(isStandIn))
      if (combatantsOf(actor).length === 0 && !actor.getFlag("flatline", "scratch")) await actor.delete();
  });
}

/** The actor, its token and its combatant share one id. */
async function create(fighter: Data & Fighter): Promise<void> {
  const { name, img, type, system, place, initiative, hidden } = fighter;
  const _id = fighter.id.replace("Actor.", "");
  const at = (key: string): string => (typeof fighter[key] === "string" ? fighter[key] : "");
  const [, side = "HOSTILE"] = Object.entries(DISPOSITIONS).find(([each]) => each === fighter.side) ?? [];
  const items = fighter.items.map(({ id, ...item }) => ({ ...item, _id: /^\w{16}$/.test(id) ? id : null }));
  const summoner = actorAt(at("summoner"));
  const ownership = { ...summoner?.ownership };
  const look = {
    name,
    actorLink: true,
    lockRotation: true,
    // A player's summoned ally sees for them. A marker or a trap, which takes no turn, must not scout.
    sight: { enabled: initiative !== null && !!summoner?.hasPlayerOwner },
    disposition: CONST.TOKEN_DISPOSITIONS[side],
    texture: { src: img },
  };

  const data = { _id, name, img, type, system, items, ownership, prototypeToken: look };
  const actor = await Actor.implementation.create(data, { keepId: true });
  if (!actor) return;
  for (const status of fighter.statuses) await actor.toggleStatusEffect(status, { active: true });

  const scene = place ? game.scenes.get(at("scene")) : undefined;
  if (scene && place) {
    const square = scene.grid.distance * metresPerUnit(scene);
    const size = { width: inHalves(place.width / square), height: inHalves(place.height / square) };
    // A marker for an area lies beneath the fighters who stand in it, and lets the map show through.
    const layer =
      size.width > 1 ? { sort: -1, alpha: 0.4 } : { displayBars: CONST.TOKEN_DISPLAY_MODES.OWNER };
    const position = {
      ...cornerAt(scene, place, size),
      ...levelOf(summoner && tokenOf(summoner, scene)),
      elevation: place.elevation / metresPerUnit(scene),
    };
    const token = { ...look, ...size, ...layer, ...position, _id, actorId: _id, hidden };
    await scene.createEmbeddedDocuments("Token", [token], { keepId: true });
  }
  if (initiative === null) return;
  const combatant = {
    _id,
    actorId: _id,
    initiative,
    hidden,
    ...(scene && { tokenId: _id, sceneId: scene.id }),
  };
  await game.combats.get(at("fight"))?.createEmbeddedDocuments("Combatant", [combatant], { keepId: true });
}

async function restore({ actor, tokens, combatants }: Data): Promise<void> {
  if (isStored<Actor.CreateData>(actor)) await Actor.implementation.create(actor, { keepId: true });
  for (const { parent, source } of placedIn(tokens)) {
    if (!isStored<TokenDocument.CreateData>(source)) continue;
    await game.scenes.get(parent)?.createEmbeddedDocuments("Token", [source], { keepId: true });
  }
  for (const { parent, source } of placedIn(combatants)) {
    if (!isStored<Combatant.CreateData>(source)) continue;
    await game.combats.get(parent)?.createEmbeddedDocuments("Combatant", [source], { keepId: true });
  }
}

function placedIn(list: unknown): { parent: string; source: unknown }[] {
  return (isList(list) ? list.filter(isData) : []).flatMap(({ parent, source }) =>
    typeof parent === "string" ? { parent, source } : [],
  );
}

function tokensOf({ id }: Actor.Implementation): TokenDocument.Implementation[] {
  return game.scenes.contents.flatMap((scene) => scene.tokens.filter((token) => token.actorId === id));
}

function combatantsOf({ uuid }: Actor.Implementation): Combatant.Implementation[] {
  return game.combats.contents.flatMap((combat) => combat.combatantOf(uuid) ?? []);
}

function inHalves(squares: number): number {
  return Math.max(0.5, Math.round(squares * 2) / 2);
}
