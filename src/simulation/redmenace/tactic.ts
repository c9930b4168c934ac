import { Ledger } from "../../rules/core/engine/ledger.ts";
import { combatants, isCombatant, ownerOf, present, summonsOf } from "../../rules/redmenace/derive/cast.ts";
import { effectOf, movesOf, overLimit } from "../../rules/redmenace/derive/moves.ts";
import { metresPerMove } from "../../rules/redmenace/derive/reach.ts";
import { damageOf } from "../../rules/redmenace/features/land.ts";
import { REDMENACE } from "../../rules/redmenace/index.ts";
import { influences } from "../../rules/redmenace/mechanics/modifiers.ts";
import type { Combatant, Menace, Move, Scene } from "../../rules/redmenace/model/game.ts";
import { ATTACK_TYPES } from "../../rules/redmenace/model/move-shape.ts";
import { odds } from "../../rules/redmenace/offers/odds.ts";
import { Armoury } from "../forecast/armoury.ts";
import { gap, orderOf, REACH, type Command, type Field, type Runner } from "../forecast/field.ts";
import type { Tactic } from "../forecast/tactic.ts";

type MenaceField = Field<Menace, Combatant>;
type MenaceRunner = Runner<Combatant>;

interface Use extends Command {
  readonly move: Move;
  readonly melee: boolean;
}

/** What a fighter's moves are good for. Its attacks are in the Armoury. */
interface Repertoire {
  /** They take a weakened target out with no roll. */
  readonly finishers: readonly Use[];
  /** They call up a goon, or a turret that does damage. */
  readonly summons: readonly Use[];
  /** They make the target easier to hit. */
  readonly openers: readonly Use[];
  readonly step: Use | undefined;
}

/** This much is left unspent. It pays for a reaction, or else adds to the next turn's AP. */
const BANKED = 1;

/** No turn would leave room for a move that costs this much, so it may empty the bank. */
const COSTLY = 3;

export const TACTIC: Tactic<Menace, Combatant> = {
  ruleset: REDMENACE,
  // Most of those who fall get up again, so fights are long.
  mostRounds: 200,
  takesPart: (fighter): fighter is Combatant =>
    isCombatant(fighter) && fighter.type !== "menaceSummon" && !fighter.system.out,
  enlist: <C extends Combatant>(fighter: C): C => ({
    ...fighter,
    system: { ...fighter.system, reactions: "always" },
  }),
  isStanding: ({ system }) => !system.out,
  plan(field, opening) {
    const scene = withEveryoneFresh(opening());
    const armoury = new Armoury<Use>({
      attacksOf: (id): Use[] =>
        usesOf(scene, id).filter(
          ({ move: { system } }) => system.attack.roll !== "none" && system.handler === "none",
        ),
      worthOf: (_, order): number => odds(order, scene)?.damage ?? 0,
    });
    const repertoires = new Map(
      field.runners.map((runner) => [runner, repertoireOf(scene, runner.person.id)]),
    );
    return {
      takeTurn(runner): void {
        const repertoire = repertoires.get(runner);
        if (repertoire) takeTurn(field, runner, { ...repertoire, armoury });
      },
      takeSummonedTurn: (id) => sendGoon(field, id),
    };
  },
};

/** Wounds, shields and conditions come and go within a few turns, so attacks are weighed without them. */
function withEveryoneFresh(scene: Scene): Scene {
  const ledger = new Ledger(scene);
  for (const fighter of combatants(scene))
    ledger.update(fighter, { hp: { value: fighter.system.hp.max }, tempHp: { value: 0 }, conditions: [] });
  return scene;
}

/** Each way to use a move on one's own turn, the cheapest first. */
function usesOf(scene: Scene, id: string): Use[] {
  const fighter = present(scene, id);
  const moves = fighter ? movesOf(scene, fighter).filter((move) => !overLimit(scene, fighter, move)) : [];
  return moves
    .filter(({ system }) => system.timing === "turn")
    .sort((a, b) => a.system.ap - b.system.ap)
    .flatMap((move): Use[] => {
      const { attack, meleeRange } = move.system;
      const use = { action: "use", item: move.id, move, melee: meleeRange || attack.type === "melee" };
      if (attack.type !== "either") return [use];
      return ATTACK_TYPES.toReversed().map((type) => ({
        ...use,
        choices: { type },
        melee: use.melee || type === "melee",
      }));
    });
}

function repertoireOf(scene: Scene, id: string): Repertoire {
  const uses = usesOf(scene, id).filter(({ move }) => move.system.attack.roll === "none");
  const aimed = uses.filter(({ move }) => move.system.target === "opponent");
  return {
    finishers: aimed.filter(({ move }) => effectOf(move, "defeat")),
    summons: uses.filter(({ move }) => summonsFighter(scene, move)),
    openers: aimed.filter(({ move }) => (effectOf(move, "attacked")?.amount ?? 0) > 0),
    step: uses.find(({ move }) => movesUser(move)),
  };
}

function summonsFighter(scene: Scene, move: Move): boolean {
  const blueprint = scene.library.find("menaceBlueprint", effectOf(move, "summon")?.summon ?? "")?.system;
  const shot = blueprint && scene.library.find("menaceMove", blueprint.turretMove);
  return blueprint?.acts === "ownTurn" || damageOf(scene, shot?.system.effects ?? []) > 0;
}

function movesUser(move: Move): boolean {
  return effectOf(move, "move")?.on === "user";
}

function takeTurn(
  field: MenaceField,
  runner: MenaceRunner,
  moves: Repertoire & { armoury: Armoury<Use> },
): void {
  const { person } = runner;
  if (person.system.hp.value === 0) field.tries(runner, { action: "deathSave" });
  for (const use of moves.summons) {
    const key = effectOf(use.move, "summon")?.summon;
    const called = summonsOf(field.arena, person).some(({ system }) => system.blueprint === key);
    if (!called && canPay(person, use)) field.tries(runner, use);
  }
  // Each move can be used once in a turn, so this ends.
  for (let target = field.targetOf(runner); target && useNextMove(field, runner, target, moves);)
    target = field.targetOf(runner);
}

/** @returns Whether there was a move worth using. */
function useNextMove(
  field: MenaceField,
  runner: MenaceRunner,
  target: MenaceRunner,
  { finishers, openers, step, armoury }: Repertoire & { armoury: Armoury<Use> },
): boolean {
  const { person } = runner;
  const { hp } = target.person.system;
  const tries = (use: Use): boolean =>
    canPay(person, use) && reaches(field, runner, target, use) && carryOut(field, runner, target, use);
  if (finishers.some((use) => hp.value <= (effectOf(use.move, "defeat")?.amount ?? 0) && tries(use)))
    return true;

  const attacks = armoury.ranked(runner, target).filter((use) => canPay(person, use));
  const attack = attacks.find((use) => reaches(field, runner, target, use));
  const isSpare = (use: Use): boolean => canPay(person, use, attack?.move.system.ap);
  if (step && attacks[0] !== attack && isSpare(step) && field.tries(runner, step)) {
    field.advance(runner, target, metresPerMove(field.arena));
    return true;
  }
  if (attack && openers.some((use) => isSpare(use) && tries(use))) return true;
  return attacks.some(tries);
}

/** @param kept AP that are meant for an attack afterwards. */
function canPay({ system }: Combatant, { move }: Use, kept = 0): boolean {
  const cost = move.system.cost === "any" ? Math.max(1, move.system.ap) : move.system.ap;
  const banked = Math.max(cost, kept) >= COSTLY ? 0 : BANKED;
  return (
    cost + kept + banked <= system.ap && !system.used.includes(move.id) && !system.lost.includes(move.id)
  );
}

function reaches(
  { arena }: MenaceField,
  runner: MenaceRunner,
  target: MenaceRunner,
  { melee, move }: Use,
): boolean {
  if (!melee || gap(runner, target) <= REACH) return true;
  const charges = movesUser(move) && influences(arena, runner.person, "pinned").length === 0;
  return charges && gap(runner, target) <= REACH + metresPerMove(arena);
}

/** A melee move that is used from further off carries its user to the target. */
function carryOut(field: MenaceField, runner: MenaceRunner, target: MenaceRunner, use: Use): boolean {
  const range = use.melee ? REACH : gap(runner, target);
  if (field.play(orderOf(runner.person, use, target.asTargets, range))) return false;
  if (use.melee) field.advance(runner, target, Infinity);
  return true;
}

/** A goon stays beside its owner, and attacks the same enemy. */
function sendGoon(field: MenaceField, id: string): void {
  const goon = present(field.arena, id);
  const owner = goon && field.runners.find(({ person }) => person === ownerOf(field.arena, goon));
  const target = owner && field.targetOf(owner);
  if (goon && owner && target)
    field.play(orderOf(goon, { action: "use" }, target.asTargets, gap(owner, target)));
}
