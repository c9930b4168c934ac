import { say } from "../../foundry/words.ts";
import { keyOf } from "../../import/names.ts";
import { text } from "../../rules/core/text.ts";
import { copyOf, type Group } from "./place.ts";

const PACK = "flatline.red-opposition";

/** The NPCs that are ready to be placed, and how many of each the GM has asked for. */
export class Picker {
  /** By UUID. */
  readonly counts = new Map<string, number>();
  #ready: Actor.Implementation[] = [];

  async load(): Promise<void> {
    if (this.#ready.length > 0) return;
    const documents = (await game.packs.get(PACK)?.getDocuments()) ?? [];
    this.#ready = documents.flatMap((actor) => (actor instanceof Actor.implementation ? actor : []));
  }

  get groups(): Group[] {
    return [...this.#world, ...this.#pack].flatMap((actor) => {
      const count = this.counts.get(actor.uuid) ?? 0;
      return count > 0 ? { actor, count } : [];
    });
  }

  /** What is chosen already stays in view, whatever is searched for. */
  view(search: string): object[] {
    const isShown = ({ uuid, name, items }: Actor.Implementation): boolean =>
      Boolean(this.counts.get(uuid)) ||
      [name, ...items.map((item) => item.name)].some((each) => keyOf(each).includes(keyOf(search)));
    const shelves = [
      {
        label: "fromWorld",
        actors: this.#world.filter(isShown).sort((a, b) => a.name.localeCompare(b.name)),
      },
      { label: "fromPack", actors: this.#pack.filter(isShown).sort((a, b) => toughness(a) - toughness(b)) },
    ];
    return shelves
      .filter(({ actors }) => actors.length > 0)
      .map(({ label, actors }) => ({
        label: say(text(`import.${label}`)),
        rows: actors.map((actor) => this.#row(actor)),
      }));
  }

  get #world(): Actor.Implementation[] {
    return game.actors.filter(({ type }) => type === "mook");
  }

  /** One that the world has a copy of is listed there. */
  get #pack(): Actor.Implementation[] {
    return this.#ready.filter((actor) => !copyOf(actor));
  }

  #row(actor: Actor.Implementation): object {
    const { uuid, name, img } = actor;
    const [head, body] = [actor.stoppingPower("head"), actor.stoppingPower("body")];
    const numbers = say(text("import.numbers", { hp: actor.vitals?.maxHp ?? 0, head, body }));
    const weapons = actor.items.filter(({ type }) => type === "weapon").map((weapon) => weapon.name);
    return { key: uuid, name, img, facts: [numbers, ...weapons], count: this.counts.get(uuid) ?? 0 };
  }
}

function toughness(actor: Actor.Implementation): number {
  return (actor.vitals?.maxHp ?? 0) + 2 * actor.stoppingPower();
}
