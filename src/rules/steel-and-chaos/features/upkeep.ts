import { defineAction } from "../../core/action.ts";
import { defineChoices, oneOf, numberChoice, flagChoice, textChoice } from "../../core/choices.ts";
import { rollPool } from "../../core/dice.ts";
import { requireAmount, AMOUNT_CHOICES } from "../../core/helpers/gm-tools.ts";
import type { Order } from "../../core/order.ts";
import { declaredBy } from "../../core/helpers/reactions.ts";
import { refuse } from "../../core/refusal.ts";
import { text } from "../../core/text.ts";
import type { CombatantData } from "../model/actors.ts";
import { offerRoll } from "./exchange.ts";
import type { Combatant, SteelPlay } from "../model/game.ts";
import { damageText } from "../mechanics/strike.ts";
import { isMortal, lifeLabel } from "../derive/vitals.ts";

/** The statuses that the table decides, and the rules only read. */
export const TOGGLES = ["partialCover", "unaware"] as const;

const TOGGLE_CHOICES = defineChoices({ status: oneOf(TOGGLES, "partialCover") });

export const TOGGLE = defineAction({ id: "toggle", choices: TOGGLE_CHOICES, run: toggle });

function toggle(play: SteelPlay, order: Order, fighter: Combatant): void {
  const status = TOGGLE_CHOICES.status(order);
  const active = !fighter.statuses.includes(status);
  play.title = text(active ? "steel-and-chaos.card.statusOn" : "steel-and-chaos.card.statusOff", {
    status: text(`status.${status}`),
  });
  play.setStatus(fighter, status, active);
}

const DAMAGE_CHOICES = defineChoices({ against: numberChoice(0), mega: flagChoice(), spot: textChoice() });

export const DAMAGE = defineAction({
  id: "damage",
  choices: { ...AMOUNT_CHOICES, ...DAMAGE_CHOICES },
  run: damage,
});

/** Damage from outside the rules. It meets armor first. A blast or a fall has a number to roll with it against. */
function damage(play: SteelPlay, order: Order, fighter: Combatant): void {
  const against = DAMAGE_CHOICES.against(order);
  const dealt = {
    amount: requireAmount(order),
    mega: DAMAGE_CHOICES.mega(order),
    blunt: against > 0,
  };
  play.title = text("action.damage");
  const told = damageText(dealt);
  play.note(told, { about: fighter.id, damage: dealt.amount, damageKey: told.key });
  offerRoll(play, {
    target: fighter.id,
    strike: against > 0 ? { face: 0, total: against } : null,
    spot: DAMAGE_CHOICES.spot(order) || null,
    damage: [dealt],
    declared: declaredBy(order, fighter.id),
  });
}

export const HEAL = defineAction({ id: "heal", choices: AMOUNT_CHOICES, run: heal });

/** Hit points come back first, then S.D.C. Who recovers, and when, is the GM's call. */
function heal(play: SteelPlay, order: Order, fighter: Combatant): void {
  const amount = requireAmount(order);
  const { value, max } = fighter.system.hp;
  const healed = Math.min(amount, Math.max(0, max - value));
  play.title = text("action.heal");
  play.note(text("steel-and-chaos.card.heals", { amount }), { about: fighter.id });
  play.update<CombatantData>(fighter, { hp: { value: value + healed } });
  play.showChange(fighter, lifeLabel(fighter), value, value + healed);
  if (!isMortal(fighter)) return;

  const sdc = { ...fighter.system.sdc };
  const restored = Math.max(sdc.value, Math.min(sdc.max, sdc.value + amount - healed));
  play.update(fighter, { sdc: { value: restored } });
  play.showChange(fighter, text("steel-and-chaos.unit.sdc"), sdc.value, restored);
}

export const ROLL_HIT_POINTS = defineAction({ id: "rollHitPoints", run: rollHitPoints });

/** For a new character: P.E., and a d6 for each level. */
function rollHitPoints(play: SteelPlay, _order: Order, fighter: Combatant): void {
  if (!isMortal(fighter)) refuse(text("steel-and-chaos.refuse.noHitPoints", { name: fighter.name }));
  if (play.situation.fight?.order.includes(fighter.id)) refuse(text("steel-and-chaos.refuse.inFight"));
  const { level, attributes, hp } = fighter.system;
  const { faces, total } = rollPool(play, level, 6);
  const terms = [
    { label: text("steel-and-chaos.attribute.pe"), value: attributes.pe },
    { label: `${level}d6`, value: total, faces },
  ];
  play.title = text("steel-and-chaos.action.rollHitPoints");
  const max = play.sum(lifeLabel(fighter), terms, { secret: fighter.id });
  play.showChange(fighter, lifeLabel(fighter), hp.max, max);
  play.update(fighter, { hp: { value: max, max } });
}
