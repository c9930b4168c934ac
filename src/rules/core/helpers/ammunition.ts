import type { Fighter, Gear } from "../fighter.ts";
import type { Play } from "../engine/play.ts";
import { refuse } from "../refusal.ts";
import type { Game } from "../situation.ts";
import { text } from "../text.ts";

/** Every game's guns keep their rounds in `loaded`, which is also where the Item class reads them. */
type Gun = Gear<string, { readonly loaded: number }>;

/** Fires or loads rounds, and shows the change under the gun's name, since an attack may use two. */
export function setLoaded<G extends Game>(play: Play<G>, owner: Fighter, gun: Gun, loaded: number): void {
  play.showChange(owner, text("card.roundsIn", { item: gun.name }), gun.system.loaded, loaded, {
    quiet: true,
  });
  play.updateItem(owner, gun, { loaded });
}

export function requireLoaded({ name, system: { loaded } }: Gun, needed = 1): void {
  if (loaded >= needed) return;
  refuse(text(loaded === 0 ? "refuse.empty" : "refuse.tooFewRounds", { item: name, loaded, needed }));
}

export function requireRoom({ name, system: { loaded } }: Gun, capacity: number): void {
  if (loaded >= capacity) refuse(text("refuse.full", { item: name }));
}
