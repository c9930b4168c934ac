import { declaredBy } from "../../core/helpers/reactions.ts";
import { text, type Text } from "../../core/text.ts";
import { canAfford, spend } from "./action-points.ts";
import { alliesOf, chooserOf } from "../derive/cast.ts";
import type { Combatant, MenacePlay, Move, Scene } from "../model/game.ts";
import type { Effect, EffectKind } from "../model/move-shape.ts";
import { effectOf, keyOf, readyMoves } from "../derive/moves.ts";
import { inMelee } from "../derive/reach.ts";
import type { Table } from "../model/steps.ts";

export const DECLINE = { id: "none", label: text("redmenace.ask.decline") };

export interface Reaction {
  readonly move: Move;
  readonly effect: Effect;
  readonly ap: number;
  /** What its button says, when the move's name would mislead. */
  readonly label?: Text;
}

/** The reactions of one kind that a fighter can pay for. `matching` is what the provoking move cost. */
export function reactionsOf(scene: Scene, fighter: Combatant, kind: EffectKind, matching = 0): Reaction[] {
  const fits = (move: Move): boolean => move.system.timing === "reaction" && !!effectOf(move, kind);
  return readyMoves(scene, fighter, fits).flatMap((move) => {
    const { cost, ap: least } = move.system;
    const effect = effectOf(move, kind);
    const ap = cost === "matching" ? Math.max(least, matching) : least;
    return effect && canAfford(scene, fighter, ap) ? [{ move, effect, ap }] : [];
  });
}

/** Those that a bystander can use for an ally. With no map, the question says where they must stand. */
export function reactionsFor(scene: Scene, ally: Combatant, helper: Combatant, kind: EffectKind): Reaction[] {
  const near = inMelee(scene, ally.place, helper.place) !== false;
  return reactionsOf(scene, helper, kind).filter(({ move }) => near || !move.system.meleeRange);
}

export function helpersOf(scene: Scene, ally: Combatant, kind: EffectKind): string[] {
  return alliesOf(scene, ally)
    .filter((helper) => reactionsFor(scene, ally, helper, kind).length > 0)
    .map(({ id }) => id);
}

export interface Opening {
  readonly reactor: Combatant;
  readonly question: Text;
  /** The first is the one that a standing "always" takes. */
  readonly options: readonly Reaction[];
  /** The ally that it is for, who must be in melee range. */
  readonly beside?: Combatant;
}

/** Lets a fighter react, by what was declared ahead, its standing choice or a question, and takes the AP. */
export function react(play: MenacePlay, table: Table, opening: Opening): Reaction | undefined {
  const { reactor } = opening;
  const reaction = choose(play.situation, table, opening);
  if (!reaction) return undefined;
  play.note(text("redmenace.card.reacts", { name: reactor.name, move: reaction.move.name }), {
    about: reactor.id,
  });
  spend(play, reactor, reaction.ap);
  play.update(reactor, { lastMove: reaction.move.id });
  return reaction;
}

function choose(
  scene: Scene,
  table: Table,
  { reactor, question, options, beside }: Opening,
): Reaction | undefined {
  if (options.length === 0) return undefined;
  const [declared] = declaredBy({ reactions: table.declared }, reactor.id);
  const named = options.find(({ move }) => [move.id, move.name, keyOf(move)].includes(declared ?? ""));
  if (named || declared === DECLINE.id) return named;

  const unmeasured = beside && inMelee(scene, reactor.place, beside.place) === null;
  const { reactions } = reactor.system;
  if (reactions === "never") return undefined;
  if (reactions === "always" && !unmeasured) return options[0];

  const [pick] = table.ask({
    fighter: chooserOf(scene, reactor),
    text: unmeasured ? text("redmenace.ask.ifBeside", { question, name: reactor.name }) : question,
    options: [
      ...options.map(({ move, ap, label }) => ({
        id: move.id,
        label: priced(scene, label ?? move.name, ap),
      })),
      DECLINE,
    ],
    fallback: [DECLINE.id],
  });
  return options.find(({ move }) => move.id === pick);
}

export function priced({ fight }: Scene, what: Text | string, ap: number): Text | string {
  return fight ? text("redmenace.ask.priced", { what, ap }) : what;
}
