import { humanityOf, type Profile } from "../../rules/red/derive/profile.ts";
import type { Kit } from "./person-kit.ts";

interface LifeView {
  readonly humanity: { readonly value: number; readonly max: number };
  readonly reputation: number;
}

export function lifeView(_kit: Kit, { person }: Profile): LifeView {
  const { level, cowardice } = person.system.reputation;
  return { humanity: humanityOf(person), reputation: cowardice ? -level : level };
}
