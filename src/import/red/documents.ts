import type { Data } from "../../rules/core/data.ts";
import type { Person } from "../../rules/red/model/types.ts";

type Source = { readonly name: string; readonly type: string; readonly img: string; readonly system: Data };

export type ActorData = Source & {
  readonly items: (Source & { readonly _id: string; readonly sort: number })[];
  readonly prototypeToken: { readonly name: string; readonly texture: { readonly src: string } };
};

/** What Foundry makes an actor from, in the Import window or through its own Import Data. */
export function actorData({ name, type, img, system, items }: Person): ActorData {
  return {
    name,
    type,
    img,
    system,
    items: items.map(({ id, ...item }, sort) => ({ ...item, _id: id, sort })),
    prototypeToken: { name, texture: { src: img } },
  };
}
