import { ofType } from "../../rules/core/fighter.ts";
import { signed, text, type Word } from "../../rules/core/text.ts";
import { nextTurnAp } from "../../rules/redmenace/mechanics/action-points.ts";
import { isCombatant, isOwnTurn, isTurret, ownerOf } from "../../rules/redmenace/derive/cast.ts";
import type { Combatant, Menace } from "../../rules/redmenace/model/game.ts";
import type { ButtonView } from "../offers/buttons.ts";
import type { SheetKit } from "../sheets/sheet-kit.ts";
import { archetypeButtons, learnButton } from "./creation.ts";
import { effectsOn, type ConditionView } from "./effects.ts";
import { moveRow, type MoveView } from "./move-rows.ts";
import type { FigureView } from "../sheets/views.ts";

interface ApView {
  readonly mine: boolean;
  readonly value: number;
  readonly label: string;
  readonly next: string;
  readonly pips: readonly { readonly full: boolean }[];
}

interface FighterView {
  readonly subtitle: string;
  readonly tempHp: readonly { readonly label: string }[];
  readonly ap: ApView | null;
  readonly scores: readonly FigureView[];
  readonly effects: readonly ConditionView[];
  readonly archetypes: readonly ButtonView[];
  readonly basic: readonly ButtonView[];
  readonly own: readonly MoveView[];
  readonly general: readonly MoveView[];
  readonly generalCount: string;
  readonly learn: ButtonView | false | undefined;
  readonly urgent: readonly ButtonView[];
  readonly other: readonly ButtonView[];
}

type Kit = SheetKit<Menace>;

const PIPS = 4;

export function fighterView(kit: Kit): FighterView | null {
  const { fighter } = kit;
  if (!isCombatant(fighter)) return null;
  const moves = ofType(fighter.items, "menaceMove");
  const general = moves.filter(({ system }) => system.tier === "general");
  const most = fighter.type === "menaceCharacter" ? kit.situation.rules.generalMoves : null;
  const room = most === null ? kit.sheet.editing : general.length < most;
  return {
    subtitle: kit.say(subtitleOf(kit, fighter)),
    tempHp: tempHpOf(kit, fighter),
    ap: apOf(kit, fighter),
    scores: scoresOf(kit, fighter),
    effects: effectsOn(kit, fighter),
    archetypes: archetypeButtons(kit, fighter),
    basic: basicButtons(kit),
    own: moves.filter((move) => !general.includes(move)).map((move) => moveRow(kit, fighter, move)),
    general: general.map((move) => moveRow(kit, fighter, move)),
    generalCount:
      most === null ? "" : kit.say(text("redmenace.sheet.count", { count: general.length, most })),
    learn: room && learnButton(kit, fighter),
    urgent: kit.buttons(({ action }) => ["deathSave", "prolong", "release"].includes(action)),
    other: kit.buttons(({ action }) => action === "check" || action === "dismiss"),
  };
}

/** The small buttons have no room for a glyph. */
function basicButtons(kit: Kit): ButtonView[] {
  return kit.offers
    .filter(({ action, item }) => action === "use" && item === undefined)
    .map((offer) => kit.button(offer.group === "attack" ? offer : { ...offer, glyph: undefined }));
}

function subtitleOf({ situation }: Kit, fighter: Combatant): Word {
  const owner = ownerOf(situation, fighter);
  if (owner !== fighter) return text("redmenace.sheet.owner", { name: owner.name });
  const archetype = ofType(fighter.items, "menaceArchetype")[0]?.name;
  return (
    archetype ?? (fighter.type === "menaceNpc" && fighter.system.minion ? text("redmenace.field.minion") : "")
  );
}

function tempHpOf(kit: Kit, { system: { tempHp } }: Combatant): FighterView["tempHp"] {
  const key = {
    any: "redmenace.sheet.tempHp",
    melee: "redmenace.sheet.tempMelee",
    ranged: "redmenace.sheet.tempRanged",
  }[tempHp.against];
  return tempHp.value > 0 ? [{ label: kit.say(text(key, { amount: tempHp.value })) }] : [];
}

function apOf(kit: Kit, fighter: Combatant): ApView | null {
  const { situation } = kit;
  if (!situation.fight || isTurret(fighter) || fighter.system.out) return null;
  const { ap, charging } = fighter.system;
  const mine = isOwnTurn(situation, fighter);
  const banking = mine ? { ...fighter.system, banked: 0, ap: charging ? 0 : ap } : fighter.system;
  const known = situation.library.find("menaceApTable", "action-points")?.system.nextTurn.length;
  return {
    mine,
    value: ap,
    label: kit.say(text(mine ? "redmenace.sheet.yourAp" : "redmenace.card.banked")),
    next: known ? kit.say(text("redmenace.sheet.nextAp", { ap: nextTurnAp(situation, banking) })) : "",
    pips: Array.from({ length: PIPS }, (_, i) => ({ full: i < ap })),
  };
}

function scoresOf(kit: Kit, { system }: Combatant): FigureView[] {
  return (["melee", "range", "defense"] as const).map((score) => {
    const value = kit.vitals.stats[score] ?? system[score];
    return {
      label: kit.say(text(`redmenace.field.${score}`)),
      value: score === "defense" ? value : signed(value),
      tone: value === system[score] ? "" : value > system[score] ? "good" : "bad",
    };
  });
}
