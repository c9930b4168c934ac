import type { Input } from "../../core/offer.ts";
import type { Option } from "../../core/outcome.ts";
import { signed, text } from "../../core/text.ts";
import type { Firearm, Person, XyberSituation } from "../model/game.ts";
import { luckLeft } from "../derive/stats.ts";
import { findTables } from "../model/tables.ts";
import { CIRCUMSTANCES, LOCATIONS } from "../model/vocabulary.ts";

export const LOCATION_OPTIONS: Option[] = LOCATIONS.map((id) => ({
  id,
  label: text(`xyberpunk.location.${id}`),
}));

export function named<Name extends string>(name: Name): Pick<Input<Name>, "name" | "label"> {
  return { name, label: text(`xyberpunk.input.${name}`) };
}

export function luckInputs(person: Person): Input<"luck">[] {
  const max = luckLeft(person);
  return max > 0 ? [{ ...named("luck"), kind: "number", initial: 0, min: 0, max }] : [];
}

export function calledShotInput({ system }: Person): Input<"location"> {
  const options = [{ id: "anywhere", label: text("xyberpunk.location.anywhere") }, ...LOCATION_OPTIONS];
  return { ...named("location"), kind: "one", options, initial: system.calledShot };
}

export function roundsInput({ system }: Firearm): Input<"rounds"> {
  const max = Math.max(1, Math.min(system.rof, system.loaded));
  return { ...named("rounds"), kind: "number", initial: max, min: 1, max };
}

/** What every attack roll can be told. */
export function attackInputs(
  situation: XyberSituation,
  person: Person,
): Input<"luck" | "unaware" | "circumstances">[] {
  const modifiers = findTables(situation)?.modifiers;
  const options = CIRCUMSTANCES.map((id) => ({
    id,
    label: text("xyberpunk.offer.worth", {
      what: text(`xyberpunk.modifier.${id}`),
      value: signed(modifiers?.[id] ?? 0),
    }),
  }));
  return [
    ...luckInputs(person),
    { ...named("unaware"), kind: "flag" },
    { ...named("circumstances"), kind: "many", options },
  ];
}
