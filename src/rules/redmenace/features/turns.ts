import { rollInitiative } from "../../core/helpers/initiative.ts";
import type { FightEvent } from "../../core/order.ts";
import { text } from "../../core/text.ts";
import { rollDie } from "../../core/helpers/verdicts.ts";
import { bank, nextTurnAp } from "../mechanics/action-points.ts";
import { automaticMoves } from "./automatic.ts";
import { cast, combatants, isAwake, isTurret, ownerOf, present, summonsOf, zonesOf } from "../derive/cast.ts";
import { expire } from "../mechanics/conditions.ts";
import { dragged } from "./dragging.ts";
import type { Combatant, MenacePlay } from "../model/game.ts";
import { endScene } from "../mechanics/scene.ts";
import type { Steps } from "../model/steps.ts";
import { initiativeAfter } from "./summons.ts";
import { hazardsUnder } from "./zones.ts";
import { takeStock } from "../../core/helpers/aftermath.ts";
import { AFTERMATH } from "./aftermath.ts";

export function stepsAfter(play: MenacePlay, event: FightEvent): Steps {
  if (event.kind === "initiative") initiative(play, event.fighters);
  if (event.kind === "fightEnd") {
    takeStock(play, AFTERMATH);
    endScene(play);
  }
  if (!("fighter" in event)) return [];

  const fighter = present(play.situation, event.fighter);
  if (!fighter) return event.kind === "turnEnd" ? [{ kind: "expire", target: event.fighter }] : [];
  if (event.kind === "moved") return dragged(play, fighter, event.from);
  if (isTurret(fighter)) return [];
  return event.kind === "turnStart" ? startTurn(play, fighter) : endTurn(play, fighter);
}

/** Ruling: a plain d20, rolled once. A summon goes straight after its owner instead. */
function initiative(play: MenacePlay, ids: readonly string[]): void {
  const scene = play.situation;
  const listed = combatants(scene).filter(({ id }) => ids.includes(id) || scene.fight?.order.includes(id));
  const others = listed.filter((each) => ownerOf(scene, each) === each);
  const rolling = others.filter(({ id }) => ids.includes(id));
  rollInitiative(play, { rolling, others }, { roll: (_fighter, dice) => [rollDie(dice, 20)] });
  for (const summon of listed.filter((each) => !others.includes(each))) {
    play.setInitiative(summon, initiativeAfter(ownerOf(scene, summon)));
  }
}

function startTurn(play: MenacePlay, fighter: Combatant): Steps {
  const scene = play.situation;
  play.title = text("card.turnOf", { name: fighter.name });
  forgetLastTurn(play);
  const ap = nextTurnAp(scene, fighter.system);
  play.update(fighter, { turns: fighter.system.turns + 1, used: [] });
  expire(play, fighter.id, "start");

  // Ruling: the unconscious skip their turn and keep their AP.
  if (isAwake(fighter)) {
    const line = text("redmenace.card.hasAp", {
      ap,
      banked: Math.max(fighter.system.ap, fighter.system.banked),
    });
    play.note(line, { about: fighter.id, secret: fighter.id });
    play.update(fighter, { ap, banked: 0 });
  } else {
    play.note(text("redmenace.card.skips"), { about: fighter.id });
  }
  const goons = summonsOf(scene, fighter).filter((summon) => !isTurret(summon));
  return goons.map(({ id }) => ({ kind: "direct", target: id }));
}

function forgetLastTurn(play: MenacePlay): void {
  for (const zone of zonesOf(play.situation))
    if (zone.system.burned.length > 0) play.update(zone, { burned: [] });
  for (const each of cast(play.situation)) {
    const { upTo, provoked } = each.system.stride;
    if (upTo > 0 || provoked.length > 0)
      play.update(each, { stride: { upTo: 0, forced: false, provoked: [] } });
  }
}

/** What lasts until the end of this turn still counts for the shots that end it. */
function endTurn(play: MenacePlay, fighter: Combatant): Steps {
  const scene = play.situation;
  play.title = text("redmenace.card.turnEnd", { name: fighter.name });
  if (isAwake(fighter)) bank(play, fighter);
  return [
    ...hazardsUnder(scene, fighter),
    ...automaticMoves(scene, fighter),
    { kind: "expire", target: fighter.id },
  ];
}
