import type { Patch } from "../../core/data.ts";
import type { Person, RedPlay } from "../model/types.ts";

type Shared = Pick<Person["system"], keyof Person["system"]>;

/** Writes what characters and mooks have in common. */
export function updatePerson(play: RedPlay, person: Person, patch: Patch<Shared>): void {
  play.update<Shared>(person, patch);
}
