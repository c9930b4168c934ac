import { say } from "../../foundry/words.ts";
import type { Ruleset } from "../../rules/core/ruleset.ts";
import { text } from "../../rules/core/text.ts";
import { rulesetById } from "../../rules/on-demand.ts";
import type { Scratch } from "./scratch.ts";

export const SQUARE = 100;

/** In squares. */
const MAP = { columns: 16, rows: 12 };

export type Square = readonly [column: number, row: number];

/** What a new document is known by. */
interface Label {
  readonly name: string;
  readonly flags?: { readonly flatline: { readonly scratch: boolean } };
}

export function ownPacks(): ReturnType<typeof game.packs.filter> {
  return game.packs.filter((pack) => pack.metadata.packageName === "flatline");
}

export async function ownActors(): Promise<Actor.Implementation[]> {
  const packs = ownPacks().filter((pack) => pack.documentName === "Actor");
  const documents = await Promise.all(packs.map((pack) => pack.getDocuments()));
  return documents.flat().flatMap((document) => (document instanceof Actor.implementation ? document : []));
}

/** Turrets and runners have a sample of their own. */
function isForAFirefight(actor: Actor.Implementation): boolean {
  const late = rulesetById(actor.ruleset?.id ?? "")?.lateTypes ?? [];
  return ![actor, ...actor.items].some(({ type }) => late.includes(type));
}

/** A ruleset's ready fighters on one side, the frailest first. */
export async function samplesOf(
  ruleset: Ruleset,
  side: "friendly" | "hostile",
): Promise<[Actor.Implementation, ...Actor.Implementation[]]> {
  const samples = (await ownActors())
    .filter(isForAFirefight)
    .filter((actor) => actor.ruleset === ruleset && actor.toFighter().side === side && actor.items.size > 0);
  const toughness = (actor: Actor.Implementation): number => actor.vitals?.maxHp ?? 0;
  const [first, ...rest] = samples.sort(
    (a, b) => toughness(a) - toughness(b) || a.name.localeCompare(b.name),
  );
  if (!first) throw new Error(say(text("welcome.noSamples", { game: text(`${ruleset.id}.name`) })));
  return [first, ...rest];
}

export function importSample(
  scratch: Scratch,
  sample: Actor.Implementation,
  label: Label = { name: sample.name },
): Promise<Actor.Implementation> {
  const data = { ...game.actors.fromCompendium(sample), ...label };
  return scratch.keep(label.name, Actor.implementation.create(data));
}

/** The world's copy of a sample, which is imported only if there is none. */
export async function copyOf(scratch: Scratch, sample: Actor.Implementation): Promise<Actor.Implementation> {
  return (
    game.actors.find(({ _stats }) => _stats.compendiumSource === sample.uuid) ?? importSample(scratch, sample)
  );
}

/** A bare grid, in the units that the ruleset's players use. */
export function createMap(scratch: Scratch, { units }: Ruleset, label: Label): Promise<Scene.Implementation> {
  const scale = units === "feet" ? { distance: 5, units: "ft" } : { distance: 2, units: "m" };
  const size = { width: MAP.columns * SQUARE, height: MAP.rows * SQUARE, padding: 0 };
  const data = { ...label, ...size, grid: { size: SQUARE, ...scale }, active: false, tokenVision: false };
  return scratch.keep(label.name, Scene.implementation.create(data));
}

export async function placeToken(
  scene: Scene.Implementation,
  actor: Actor.Implementation,
  [column, row]: Square,
  look: {
    readonly name?: string;
    readonly actorLink?: boolean;
    readonly disposition?: CONST.TOKEN_DISPOSITIONS;
  } = {},
): Promise<TokenDocument.Implementation> {
  const draft = await actor.getTokenDocument({
    x: column * SQUARE,
    y: row * SQUARE,
    name: actor.name,
    ...look,
  });
  const [token] = (await scene.createEmbeddedDocuments("Token", [draft.toObject()])) ?? [];
  if (!token) throw new Error(say(text("welcome.notCreated", { name: actor.name })));
  return token;
}
