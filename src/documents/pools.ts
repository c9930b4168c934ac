import { unlinkedTokens } from "../foundry/actors.ts";
import { optional } from "../foundry/optional.ts";
import { copy, isData, merge, same, type Data } from "../rules/core/data.ts";
import { filledUp, poolsIn, refitted } from "../rules/core/helpers/pools.ts";

// However a maximum changes, a full pool stays full and none exceeds it. The tab that makes the change sees to this.

type Holder = Actor.Implementation | Item.Implementation;

/** Marks the options of a write, because the hooks after it run in every tab, and a user can have two. */
const THIS_TAB = { flatlineTab: foundry.utils.randomID() };

const writingExactly = new Set<string>();

/** By an actor's UUID: its pools before this tab's write, then those of the unlinked tokens that follow it. */
const noted = new Map<string, { readonly actor: Actor.Implementation; readonly pools: Data }[]>();

/** By an actor's UUID: the values that follow a new maximum, until they are stored. A quick second change builds on them. */
const onTheirWay = new Map<string, Data>();

/** Leaves alone the pools of a document and of its items, for a writer who means every value: a card or a file. */
export async function exactly<Result>({ uuid }: Holder, write: () => Promise<Result>): Promise<Result> {
  writingExactly.add(uuid);
  return write().finally(() => writingExactly.delete(uuid));
}

export function fillPools(created: Holder, given: unknown): void {
  const system = filledUp(poolsOf(created), given);
  if (system) created.updateSource({ system });
}

/** Adds the new values to an update, so that a value and its maximum change in one write. */
export function refitPools(holder: Holder, changed: { system?: unknown }): void {
  const given = changed.system;
  if (!isData(given) || isExact(holder)) return;
  const before = poolsOf(holder);
  if (Object.keys(before).length === 0) return;
  const draft = holder.clone({ name: holder.name, type: holder.type, system: given }, { keepId: true });
  const patch = refitted(before, poolsOf(draft), { given });
  if (patch) changed.system = merge(given, patch);
}

/** An item, an effect or a base actor changes a maximum from outside, so the value follows in a second write. */
export function watchPools(): void {
  for (const name of ["Item", "ActiveEffect"] as const) {
    for (const hook of [`preCreate${name}`, `preUpdate${name}`, `preDelete${name}`] as const)
      Hooks.on(hook, notePools);
    for (const hook of [`create${name}`, `update${name}`, `delete${name}`] as const) Hooks.on(hook, follow);
  }
  Hooks.on("preUpdateActor", notePools);
  Hooks.on("updateActor", follow);
}

/** Each of these hooks ends with the write's options and its user. */
function notePools(document: foundry.abstract.Document.Any, ...rest: readonly unknown[]): void {
  const [owner, options] = [actorOf(document), rest.at(-2)];
  if (!owner?.ruleset || isExact(owner) || !isData(options)) return;
  Object.assign(options, THIS_TAB);
  note(owner);
}

function note(owner: Actor.Implementation): void {
  const followers =
    owner.isToken || owner.inCompendium ? [] : unlinkedTokens(owner).flatMap(({ actor }) => actor ?? []);
  noted.set(
    owner.uuid,
    [owner, ...followers].map((actor) => ({ actor, pools: expectedPools(actor) })),
  );
}

function follow(document: foundry.abstract.Document.Any, ...rest: readonly unknown[]): void {
  const options = rest.at(-2);
  if (isData(options) && options.flatlineTab === THIS_TAB.flatlineTab)
    optional("Following a new maximum", () => refitNoted(document));
}

async function refitNoted(document: foundry.abstract.Document.Any): Promise<void> {
  const [own, ...followers] = noted.get(actorOf(document)?.uuid ?? "") ?? [];
  if (!own || same(maximaOf(own.pools), maximaOf(poolsOf(own.actor)))) return;
  const first = document === own.actor ? undefined : refit(own.actor, own.pools, false);
  // Another write may be on its way already, and it starts from here.
  note(own.actor);
  // The base actor's new value goes first, so that a token which inherits it needs no value of its own.
  await first;
  for (const { actor, pools } of followers) if (actor.isOwner) await refit(actor, pools, true);
}

async function refit(actor: Actor.Implementation, before: Data, inherited: boolean): Promise<void> {
  const { uuid } = actor;
  const system = refitted(before, expectedPools(actor), { inherited });
  if (!system) return actor.showWounds();
  const sent = merge(onTheirWay.get(uuid) ?? {}, system);
  onTheirWay.set(uuid, sent);
  // Unless it is sent whole, Foundry drops a value that matches what is stored, though an earlier write is about to change that.
  await actor
    .update({ system: copy(system) }, { diff: false })
    .finally(() => onTheirWay.get(uuid) === sent && onTheirWay.delete(uuid));
}

function expectedPools(actor: Actor.Implementation): Data {
  return merge(poolsOf(actor), onTheirWay.get(actor.uuid) ?? {});
}

function poolsOf({ stored, system }: Holder): Data {
  return poolsIn(stored, system);
}

function maximaOf(pools: Data): unknown[] {
  return Object.values(pools).map((pool) => (isData(pool) ? pool.max : null));
}

export function isExact({ uuid, parent }: Holder): boolean {
  return writingExactly.has(uuid) || (!!parent && writingExactly.has(parent.uuid));
}

function actorOf(document: foundry.abstract.Document.Any | null): Actor.Implementation | undefined {
  if (document instanceof Actor.implementation) return document;
  return document ? actorOf(document.parent) : undefined;
}
