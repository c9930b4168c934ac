import { same } from "../../core/data.ts";
import { text, type Text } from "../../core/text.ts";
import { combatants, isOwnTurn, isTurret, ownerOf, zonesOf } from "../derive/cast.ts";
import type { Combatant, Condition, Lingering, MenacePlay, Move, Scene } from "../model/game.ts";
import type { Effect, EffectKind } from "../model/move-shape.ts";
import { keyOf } from "../derive/moves.ts";
import type { Steps } from "../model/steps.ts";

export function hasKind({ effects }: Lingering, kind: EffectKind): boolean {
  return effects.some((effect) => effect.kind === kind);
}

export function idOf({ move, source }: Lingering): string {
  return `${move} ${source}`;
}

/**
 * Ruling: durations run on the user's turns, and a turret's on its owner's. "N turns" counts the current one,
 * and "N rounds" ends as the Nth following turn starts.
 */
export function lingering(
  scene: Scene,
  { user, move, bearer = user }: { user: Combatant; move: Move; bearer?: Combatant },
  effects: readonly Effect[],
): Lingering {
  const { lasts, length } = move.system;
  const keeper = lasts === "targetNext" ? bearer : user;
  const clock = isTurret(keeper) ? ownerOf(scene, keeper) : keeper;
  const ahead =
    lasts === "rounds" ? length : lasts === "turns" ? length - Number(isOwnTurn(scene, clock)) : 1;
  return {
    move: keyOf(move),
    source: user.id,
    effects,
    lasts,
    clock: clock.id,
    turn: clock.system.turns + ahead,
  };
}

/** When something will end, in words. */
export function untilText({ fighters }: Pick<Scene, "fighters">, { lasts, clock, turn }: Lingering): Text {
  if (lasts === "used" || lasts === "released" || lasts === "scene") return text(`redmenace.until.${lasts}`);
  const keeper = fighters.get(clock);
  if (!keeper || keeper.type === "menaceZone") return text("redmenace.until.scene");
  const data = { name: keeper.name, turns: turn - keeper.system.turns };
  if (lasts === "rounds")
    return text(data.turns > 1 ? "redmenace.until.laterStart" : "redmenace.until.nextStart", data);
  if (data.turns < 1) return text("redmenace.until.thisEnd", data);
  return text(data.turns > 1 ? "redmenace.until.laterEnd" : "redmenace.until.nextEnd", data);
}

export function setConditions(play: MenacePlay, bearer: Combatant, conditions: readonly Condition[]): void {
  if (same(conditions, bearer.system.conditions)) return;
  const sleeps = (all: readonly Condition[]): boolean => all.some((each) => hasKind(each, "unconscious"));
  // The token's own status is what the rules read, so a GM can set or lift it by hand.
  if (sleeps(conditions) !== sleeps(bearer.system.conditions))
    play.setStatus(bearer, "unconscious", sleeps(conditions));
  play.update(bearer, { conditions });
}

/** Ruling: repeating a move refreshes it, unless it is personal to its user and someone else repeats it. */
export function addCondition(play: MenacePlay, bearer: Combatant, added: Condition): void {
  const personal = added.effects.some(
    ({ kind, versus }) => kind === "defended" || !["anyone", "side"].includes(versus),
  );
  const kept = bearer.system.conditions.filter(
    ({ move, source }) => move !== added.move || (personal && source !== added.source),
  );
  setConditions(play, bearer, [...kept, added]);
  const until = untilText(play.situation, added);
  play.note(text("redmenace.card.gains", { effect: added.name, until }), { about: bearer.id });
}

export function endConditions(
  play: MenacePlay,
  bearer: Combatant,
  ends: (condition: Condition) => boolean,
): void {
  const { conditions } = bearer.system;
  if (!conditions.some(ends)) return;
  for (const { name } of conditions.filter(ends)) {
    play.note(text("redmenace.card.ends", { effect: name }), { about: bearer.id });
  }
  setConditions(
    play,
    bearer,
    conditions.filter((condition) => !ends(condition)),
  );
}

/** Ends conditions and zones alike, wherever they are. */
export function endEverywhere(play: MenacePlay, ends: (lingering: Lingering) => boolean): void {
  for (const bearer of combatants(play.situation)) endConditions(play, bearer, ends);
  for (const zone of zonesOf(play.situation)) {
    if (!ends(zone.system.zone)) continue;
    play.note(text("redmenace.card.ends", { effect: zone.name }));
    play.dismiss(zone);
  }
}

/** Ends what runs out at the start or the end of a fighter's turn. */
export function expire(play: MenacePlay, id: string, moment: "start" | "end"): Steps {
  const keeper = combatants(play.situation).find((each) => each.id === id);
  const due = moment === "start" ? ["rounds"] : ["next", "turns", "targetNext"];
  const turns = keeper?.system.turns ?? Infinity;
  endEverywhere(play, ({ lasts, clock, turn }) => clock === id && turn <= turns && due.includes(lasts));
  return [];
}
