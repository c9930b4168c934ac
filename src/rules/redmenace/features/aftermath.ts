import type { Aftermath } from "../../core/helpers/aftermath.ts";
import { text } from "../../core/text.ts";
import type { Menace } from "../model/game.ts";

/** Nothing outlasts the scene, so this tells how close it was. */
export const AFTERMATH: Aftermath<Menace["fighter"]> = {
  character: "menaceCharacter",
  isOut: (fighter) => fighter.type !== "menaceZone" && fighter.system.out,
  costs(fighter) {
    if (fighter.type === "menaceZone" || fighter.type === "menaceSummon") return [];
    const { hp, lost } = fighter.system;
    return [
      hp.value < hp.max && text("aftermath.endedOn", { ...hp }),
      lost.length > 0 && text("aftermath.movesLost", { moves: lost.length }),
    ];
  },
};
