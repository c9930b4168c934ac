import { say } from "../../foundry/words.ts";
import { keyOf } from "../../import/names.ts";
import { text } from "../../rules/core/text.ts";
import { copyOf, type Group } from "./place.ts";
import { rosterOf } from "../../import/roster/rosters.ts";
import type { Ruleset } from "../../rules/core/ruleset.ts";

export interface ShelfView {
  readonly label: string;
  readonly rows: readonly PickView[];
}

interface PickView {
  readonly key: string;
  readonly name: string;
  readonly img: string | null;
  readonly facts: readonly string[];
  readonly count: number;
}

/** The NPCs that are ready to be placed, and how many of each the GM has asked for. */
export class Picker {
  /** By UUID. */
  readonly counts = new Map<string, number>();
  #ruleset: Ruleset | undefined;
  #ready: Actor.Implementation[] = [];

  async load(ruleset: Ruleset): Promise<void> {
    if (ruleset === this.#ruleset) return;
    const packs = game.packs.filter(
      ({ documentName, collection }) =>
        documentName === "Actor" && collection.startsWith(`${game.system.id}.${ruleset.id}-`),
    );
    const documents = await Promise.all(packs.map((pack) => pack.getDocuments()));
    this.#ruleset = ruleset;
    this.#ready = documents
      .flat()
      .flatMap((actor) => (actor instanceof Actor.implementation && isHostile(actor) ? actor : []));
  }

  get groups(): Group[] {
    return [...this.#world, ...this.#pack].flatMap((actor) => {
      const count = this.counts.get(actor.uuid) ?? 0;
      return count > 0 ? { actor, count } : [];
    });
  }

  /** What is chosen already stays in view, whatever is searched for. */
  view(search: string): ShelfView[] {
    const isShown = ({ uuid, name, items }: Actor.Implementation): boolean =>
      Boolean(this.counts.get(uuid)) ||
      [name, ...items.map((item) => item.name)].some((each) => keyOf(each).includes(keyOf(search)));
    const packed = this.#pack.filter(isShown).sort((a, b) => toughness(a) - toughness(b));
    const shelves = [
      {
        label: "fromWorld",
        actors: this.#world.filter(isShown).sort((a, b) => a.name.localeCompare(b.name)),
      },
      { label: "fromPack", actors: packed.filter((actor) => !isInstallation(actor)) },
      { label: "installations", actors: packed.filter(isInstallation) },
    ];
    return shelves
      .filter(({ actors }) => actors.length > 0)
      .map(({ label, actors }) => ({
        label: say(text(`import.${label}`)),
        rows: actors.map((actor) => this.#row(actor)),
      }));
  }

  get #world(): Actor.Implementation[] {
    const npc = rosterOf(this.#ruleset?.id ?? "")?.npc ?? "mook";
    const isCopy = ({ _stats }: Actor.Implementation): boolean =>
      this.#ready.some(({ uuid }) => uuid === _stats.compendiumSource);
    return game.actors.filter((actor) => actor.type === npc || isCopy(actor));
  }

  /** One that the world has a copy of is listed there. */
  get #pack(): Actor.Implementation[] {
    return this.#ready.filter((actor) => !copyOf(actor));
  }

  #row(actor: Actor.Implementation): PickView {
    const { uuid, name, img } = actor;
    const roster = rosterOf(this.#ruleset?.id ?? "");
    const hp = actor.vitals?.maxHp ?? 0;
    const [head, body] = [actor.stoppingPower("head"), actor.stoppingPower("body")];
    const numbers = say(roster ? text("roster.hp", { hp }) : text("import.numbers", { hp, head, body }));
    const weapons = actor.items
      .filter(({ type }) => roster !== undefined || type === "weapon")
      .map((item) => item.name);
    return { key: uuid, name, img, facts: [numbers, ...weapons], count: this.counts.get(uuid) ?? 0 };
  }
}

function toughness(actor: Actor.Implementation): number {
  return (actor.vitals?.maxHp ?? 0) + 2 * actor.stoppingPower();
}

function isInstallation({ type }: Actor.Implementation): boolean {
  return type === "device" || type === "architecture";
}

function isHostile({ prototypeToken }: Actor.Implementation): boolean {
  return prototypeToken.disposition === CONST.TOKEN_DISPOSITIONS.HOSTILE;
}
