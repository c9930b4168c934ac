import { text } from "../../core/text.ts";
import { setAp } from "../mechanics/action-points.ts";
import { chooserOf, covers, present } from "../derive/cast.ts";
import { addCondition, lingering } from "../mechanics/conditions.ts";
import { heal, shield } from "../mechanics/damage.ts";
import type { Combatant, MenacePlay, Move, Scene } from "../model/game.ts";
import { ATTACK_TYPES, LASTING_KINDS, type Effect } from "../model/move-shape.ts";
import { moveById, reopen } from "../derive/moves.ts";
import { leaveScene } from "../mechanics/scene.ts";
import type { StepOf, Steps, Table, Use } from "../model/steps.ts";
import { summon } from "./summons.ts";

interface Landing {
  readonly use: Use;
  readonly user: Combatant;
  readonly move: Move;
  readonly bearer: Combatant;
}

/** Ruling: an attack that only hinders deals no damage, unless the house rule says so. */
export function damageOf({ rules }: Pick<Scene, "rules">, effects: readonly Effect[]): number {
  const dealt = effects.filter(
    ({ kind }) => kind === "damage" || (kind === "debuffDamage" && rules.debuffDamage),
  );
  return dealt.reduce((sum, { amount }) => sum + Math.max(0, amount), 0);
}

/** Puts a move's effects on one fighter: its target, or someone that an effect covers. */
export function land(play: MenacePlay, { use, target, as, parried }: StepOf<"land">, table: Table): Steps {
  const scene = play.situation;
  const opened = reopen(scene, use);
  const bearer = present(scene, target);
  if (!opened || !bearer) return [];
  const landing = { ...opened, use, bearer };
  const reaching = opened.move.system.effects.filter((effect) =>
    as === "target" ? effect.on === "target" : covers(effect, opened.user, bearer),
  );
  const effects = settle(scene, table, landing, reaching);

  afflict(
    play,
    landing,
    effects.filter(({ kind }) => LASTING_KINDS.some((each) => each === kind)),
  );
  const later = effects.flatMap((effect) => happen(play, landing, effect));
  const amount = parried ? 0 : damageOf(scene, effects) + (as === "target" ? (use.extraDamage ?? 0) : 0);
  return amount > 0 ? [{ kind: "hurt", target, amount, type: use.type }, ...later] : later;
}

/** Fixes what the move left open: melee or ranged, and amounts that go by the AP spent. */
export function settle(
  scene: Scene,
  table: Table,
  { use, user, move }: Omit<Landing, "bearer">,
  effects: readonly Effect[],
): Effect[] {
  let { pick } = use;
  if (!pick && effects.some(({ only }) => only === "chosen")) {
    const [answer] = table.ask({
      fighter: chooserOf(scene, user),
      text: text("redmenace.ask.pick", { move: move.name }),
      options: ATTACK_TYPES.map((id) => ({ id, label: text(`redmenace.type.${id}`) })),
      fallback: ["ranged"],
    });
    pick = answer === "melee" ? "melee" : "ranged";
  }
  return effects.map((effect) => ({
    ...effect,
    only: effect.only === "chosen" ? (pick ?? "any") : effect.only,
    amount: effect.amount * (move.system.cost === "any" ? use.ap : 1),
  }));
}

function afflict(play: MenacePlay, landing: Landing, lasting: readonly Effect[]): void {
  const { move, bearer } = landing;
  const sealing = lasting.some(({ kind }) => kind === "sealed");
  const sealed = sealing ? moveById(play.situation, bearer, bearer.system.lastMove) : undefined;
  if (sealing) {
    const line = sealed
      ? text("redmenace.card.sealed", { move: sealed.name })
      : text("redmenace.card.nothingToSeal");
    play.note(line, { about: bearer.id });
  }
  const effects = lasting.filter(({ kind }) => kind !== "sealed" || sealed);
  if (effects.length === 0) return;
  addCondition(play, bearer, {
    ...lingering(play.situation, landing, effects),
    name: move.name,
    upkeep: move.system.upkeep,
    seals: sealed?.id ?? "",
  });
}

function happen(play: MenacePlay, { use, user, bearer }: Landing, effect: Effect): Steps {
  if (!present(play.situation, bearer.id)) return [];
  const { kind, amount } = effect;
  if (kind === "move" || kind === "push") {
    const to = bearer.id === user.id ? use.to : use.point;
    return [{ kind: "travel", target: bearer.id, by: user.id, forced: kind === "push", ...(to && { to }) }];
  }
  if (kind === "heal") heal(play, bearer, amount);
  if (kind === "tempHp") shield(play, bearer, effect);
  if (kind === "ap") setAp(play, bearer, bearer.system.ap + amount);
  if (kind === "summon") summon(play, user, effect.summon);
  // Ruling: this ignores temporary HP, and allows no Massive Damage roll.
  if (kind === "defeat" && bearer.system.hp.value <= amount) leaveScene(play, bearer);
  return [];
}
