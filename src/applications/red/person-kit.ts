import { profileOf, type Profile } from "../../rules/red/derive/profile.ts";
import { isPerson, type Red } from "../../rules/red/model/types.ts";
import type { SheetKit } from "../sheets/sheet-kit.ts";

export type Kit = SheetKit<Red>;

/** Makes a view of a character or a mook. Cover and vehicles get none. */
export function forPerson<View>(view: (kit: Kit, profile: Profile) => View): (kit: Kit) => View | null {
  return (kit) => (isPerson(kit.fighter) ? view(kit, profileOf(kit.fighter, kit.situation.rules)) : null);
}
