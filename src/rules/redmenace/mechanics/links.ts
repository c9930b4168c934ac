import { ofType } from "../../core/fighter.ts";
import { combatants } from "../derive/cast.ts";
import { inMelee } from "../derive/reach.ts";
import type { MenacePlay } from "../model/game.ts";
import { endConditions, endEverywhere, hasKind } from "./conditions.ts";
import { removeSummon } from "./scene.ts";

/** Ruling: a deleted fighter takes with it all that one who leaves the scene would. */
export function cutLooseLinks(play: MenacePlay, { moving }: { readonly moving: boolean }): void {
  const scene = play.situation;
  const isGone = (id: string): boolean => id !== "" && !scene.fighters.has(id);
  for (const summon of ofType([...scene.fighters.values()], "menaceSummon"))
    if (isGone(summon.system.owner) && !isGone(summon.id)) removeSummon(play, summon);
  endEverywhere(play, ({ source }) => isGone(source));
  if (moving) return;
  for (const ward of combatants(scene)) {
    const isApart = (guard: string): boolean =>
      inMelee(scene, ward.place, scene.fighters.get(guard)?.place ?? null) === false;
    endConditions(play, ward, (each) => hasKind(each, "defended") && isApart(each.source));
  }
}
