import { describe, expect, test } from "vitest";
import { REDMENACE } from "../../src/rules/redmenace/index.ts";
import { catalogueOf } from "../support/scenario.ts";
import { foe, hero, skirmish, square } from "./skirmish.ts";

const PLAIN = { maxHp: 9, melee: 0, range: 0, defense: 10 };

/** Ada and Cy against Bo and Di, who act in the order Ada, Bo, Cy, Di. All roll at +0 against Defense 10. */
function stage(move, changes = {}) {
  const places = { Ada: square(0), Bo: square(1), Cy: square(0, 1), Di: square(5) };
  const spec = (name) => ({
    ...(name === "Ada" || name === "Cy" ? hero : foe)(undefined, {
      ...PLAIN,
      at: places[name],
      reactions: "never",
    }),
    ...(name === "Ada" && move.system.tier !== "basic" && { moves: [move.name], reactions: "ask" }),
    ...changes[name],
  });
  const game = skirmish(Object.fromEntries(Object.keys(places).map((name) => [name, spec(name)])));
  return {
    ...game,
    /** Ada uses the move under test. */
    go: (targets, rest) => game.use("Ada", move.name, targets, rest),
    /** What a roll of 1 by one fighter at another adds, and the Defense that it meets. */
    probe(actor, target, type = "ranged", rest = {}) {
      const [total, defense] = game.use(actor, "Attack", target, {
        type,
        dice: [1],
        waived: true,
        ...rest,
      }).totals;
      return { bonus: total - 1, defense };
    },
    /** Checks that a condition outlasts everything but the end of Ada's next turn. */
    endsWithNextTurn(bearer) {
      game.turnOf("Ada");
      expect(game.conditions(bearer)).toContain(move.name);
      game.next();
      expect(game.conditions(bearer)).not.toContain(move.name);
    },
  };
}

const HIT = { dice: [15] };
const hindering = (check) => (start) => {
  const game = start();
  game.go("Bo", HIT);
  check(game);
  expect(game.hp("Bo")).toBe(9);
  game.endsWithNextTurn("Bo");
};
const cannotMove = (game, name) =>
  expect(game.tryTo(name, "Move", [], { point: square(3), waived: true }).refused).toMatch(
    `${name} cannot move`,
  );

/** For each move: its cost, what it does, and the test of that. */
const MOVES = {
  Attack: [
    1,
    "deals 1",
    (start) => {
      const game = start();
      game.go("Bo", HIT);
      expect(game.hp("Bo")).toBe(8);
    },
  ],
  Guard: [
    1,
    "adds 5 to Defense",
    (start) => {
      const game = start();
      game.go();
      expect(game.probe("Bo", "Ada").defense).toBe(15);
      game.endsWithNextTurn("Ada");
    },
  ],
  Assist: [
    1,
    "adds 2 to an adjacent ally's roll",
    (start) => {
      const game = start({ Cy: { ap: 1, reactions: "ask" } });
      game.use("Ada", "Attack", "Bo", { dice: [8], answers: ["assist"] });
      expect([game.hp("Bo"), game.ap("Cy")]).toEqual([8, 0]);
    },
  ],
  Move: [
    1,
    "goes up to six squares",
    (start) => {
      const game = start();
      expect(game.tryTo("Ada", "Move", [], { point: square(-7) }).refused).toBe(
        "One Move goes at most 6 squares.",
      );
      game.go([], { point: square(-6) });
      expect(game.where("Ada")).toEqual(square(-6));
    },
  ],
  Interact: [
    1,
    "says what is done",
    (start) => {
      expect(start().go([], { says: "Pulls the lever" }).text).toBe(
        "Ada uses Interact\n“Pulls the lever”\nAP 4 → 3",
      );
    },
  ],
  Pin: [1, "stops Move", hindering((game) => cannotMove(game, "Bo"))],
  Recover: [
    1,
    "heals 1, up to the maximum",
    (start) => {
      const game = start({ Ada: { hp: 8 } });
      game.go();
      expect(game.hp("Ada")).toBe(9);
      game.go([], { waived: true });
      expect(game.hp("Ada")).toBe(9);
    },
  ],
  Shove: [
    1,
    "moves the target on a hit only",
    (start) => {
      const game = start();
      game.go("Bo", { point: square(4), dice: [9] });
      expect(game.where("Bo")).toEqual(square(1));
      game.go("Bo", { point: square(4), waived: true, ...HIT });
      expect([game.where("Bo"), game.hp("Bo")]).toEqual([square(4), 9]);
    },
  ],

  Challenge: [
    2,
    "binds one opponent at a time, until it is called off",
    (start) => {
      const game = start();
      game.go("Bo");
      const bonuses = [
        ["Ada", "Bo"],
        ["Cy", "Bo"],
        ["Bo", "Cy"],
        ["Bo", "Ada"],
      ].map((pair) => game.probe(...pair).bonus);
      expect(bonuses).toEqual([1, -5, -5, 0]);
      game.turnOf("Ada");
      game.go("Di");
      expect([game.conditions("Bo"), game.conditions("Di")]).toEqual([[], ["Challenge"]]);
      game.step({ actor: "Ada", action: "release" });
      expect(game.conditions("Di")).toEqual([]);
    },
  ],
  "Fatal Clash": [
    1,
    "can be lost, and then the opponent may move the Duelist",
    (start) => {
      const game = start({ Ada: { range: 2, melee: 9 } });
      const { totals, asked } = game.go("Di", { dice: [3, 12], answers: ["none", "push"] });
      expect([totals, game.hp("Ada"), asked[1].fighter]).toEqual([[5, 12], 7, "Di"]);
      game.walk("Ada", square(-4));
      expect(game.ap("Ada")).toBe(3);
    },
  ],
  "Hold the Line": [
    1,
    "gives every opponent −2 against anyone else",
    (start) => {
      const game = start();
      game.go();
      expect(
        [game.probe("Bo", "Cy"), game.probe("Di", "Cy"), game.probe("Bo", "Ada")].map(({ bonus }) => bonus),
      ).toEqual([-2, -2, 0]);
      game.endsWithNextTurn("Di");
    },
  ],
  Unbroken: [
    1,
    "cuts damage to 1, and is not offered against 1",
    (start) => {
      const game = start();
      expect(game.step({ actor: "Ada", action: "damage", amount: 1 }).asked).toEqual([]);
      game.step({ actor: "Ada", action: "damage", amount: 6, answers: ["Unbroken"] });
      expect([game.hp("Ada"), game.ap("Ada")]).toEqual([7, 3]);
    },
  ],
  Spotter: [
    1,
    "gives an ally's next roll 2 for each AP",
    (start) => {
      const game = start();
      game.go("Bo", { ap: 3 });
      expect([game.ap("Ada"), game.probe("Cy", "Bo").bonus, game.probe("Cy", "Bo").bonus]).toEqual([1, 6, 0]);
    },
  ],
  "Love Tap": [
    2,
    "deals 1 and pins",
    (start) => {
      const game = start();
      game.go("Di", HIT);
      expect(game.hp("Di")).toBe(8);
      cannotMove(game, "Di");
    },
  ],
  "This Is the Water / And This Is the Well": [
    4,
    "makes the opponents picked skip a turn",
    (start) => {
      const game = start({ Di: { ap: 1 } });
      expect(game.go([], { dice: [1], answers: [["Bo", "Di"], ["Di"]] }).text).toMatch("1 of 2");
      expect([game.fighter("Bo").statuses, game.fighter("Di").statuses]).toEqual([[], ["unconscious"]]);
      game.turnOf("Di");
      expect([game.tryTo("Di", "Guard").refused, game.ap("Di")]).toEqual(["Di is unconscious.", 1]);
      game.next();
      expect(game.fighter("Di").statuses).toEqual([]);
    },
  ],
  "Unending Torment": [
    2,
    "deals 1, pins and hinders for as long as it is paid for",
    (start) => {
      const game = start();
      game.go("Di", HIT);
      expect(game.probe("Di", "Ada").bonus).toBe(-1);
      cannotMove(game, "Di");
      expect(game.step({ actor: "Ada", action: "prolong" }).refused).toBe("Ada has nothing to prolong.");
      game.turnOf("Ada");
      game.step({ actor: "Ada", action: "prolong" });
      expect([game.ap("Ada"), game.hp("Di")]).toEqual([2, 8]);
      game.endsWithNextTurn("Di");
    },
  ],
  "Scramble for Cover": [
    2,
    "gives allies in it +3 Defense against ranged attacks",
    (start) => {
      const game = start();
      game.go();
      const defenses = [
        ["Di", "Ada"],
        ["Di", "Cy"],
        ["Bo", "Cy", "melee"],
        ["Ada", "Bo"],
      ].map((each) => game.probe(...each).defense);
      expect(defenses).toEqual([13, 13, 10, 10]);
      game.walk("Cy", square(0, 2));
      expect(game.probe("Di", "Cy").defense).toBe(10);
    },
  ],
  "Chips Down": [
    4,
    "deals 3 with no roll to Parry",
    (start) => {
      const game = start({ Cy: { desperate: true }, Bo: { ap: 4, moves: ["Parry"], reactions: "ask" } });
      expect(game.go("Bo").asked).toEqual([]);
      expect(game.hp("Bo")).toBe(6);
    },
  ],
  Disarmament: [
    2,
    "locks the target's last move until the target's next turn ends",
    (start) => {
      const game = start();
      expect(game.go("Bo", HIT).text).toMatch("Has used no move");
      game.next();
      game.use("Bo", "Recover");
      game.turnOf("Ada");
      game.go("Bo", HIT);
      game.next();
      expect(game.tryTo("Bo", "Recover").refused).toBe("Bo cannot use Recover because of Disarmament.");
      game.next();
      expect(game.conditions("Bo")).toEqual([]);
    },
  ],
  Trapcrafting: [
    1,
    "is laid in melee range, and spares allies",
    (start) => {
      const game = start();
      expect(game.tryTo("Ada", "Trapcrafting", [], { point: square(-2) }).refused).toBe(
        "That location is not in melee range.",
      );
      game.go([], { point: square(-1, -1) });
      game.walk("Cy", square(-2));
      game.walk("Bo", square(-2, -2), { dice: [1] });
      expect([game.hp("Cy"), game.hp("Bo")]).toEqual([9, 7]);
    },
  ],
  Command: [
    2,
    "gives each ally +3 once, on its own turn",
    (start) => {
      const game = start();
      game.go([], { says: "Take the bridge" });
      const claim = () => game.tryTo("Cy", "Attack", "Bo", { commanded: true, waived: true }).refused;
      expect(claim()).toBe("Cy has no Command to follow just now.");
      game.turnOf("Cy");
      expect(game.probe("Cy", "Bo", "ranged", { commanded: true }).bonus).toBe(3);
      expect(claim()).toBe("Cy has no Command to follow just now.");
    },
  ],
  Control: [
    2,
    "gives an ally 1 AP to spend at once, or to bank",
    (start) => {
      const game = start({ Cy: { ap: 1 } });
      game.go("Cy");
      game.use("Cy", "Attack", "Bo", HIT);
      expect(game.tryTo("Cy", "Guard").refused).toBe("It is not Cy’s turn.");
      game.go("Cy", { waived: true });
      game.next();
      expect([game.ap("Cy"), game.tryTo("Cy", "Guard").refused]).toEqual([2, "It is not Cy’s turn."]);
    },
  ],
  "Urgent Care": [
    1,
    "helps only an ally in melee range",
    (start) => {
      const game = start();
      game.step({ actor: "Cy", action: "damage", amount: 9, dice: [6, 1], answers: ["Urgent Care"] });
      expect(game.hp("Cy")).toBe(9);
      game.walk("Cy", square(0, 2));
      expect(game.step({ actor: "Cy", action: "damage", amount: 9, dice: [1] }).asked).toEqual([]);
    },
  ],
  Preventative: [
    2,
    "gives 1 temporary HP, which does not stack and is lost first",
    (start) => {
      const game = start();
      game.go("Cy");
      game.go("Cy", { waived: true });
      game.step({ actor: "Cy", action: "damage", amount: 3 });
      expect(game.report("Cy")).toMatchObject({ hp: 7, tempHp: 0 });
    },
  ],
  "Deploy Security Turret": [
    2,
    "attacks at +5 in melee range only, round after round",
    (start) => {
      const game = start();
      game.go();
      game.turnOf("Ada");
      game.turnOf("Ada");
      game.turnOf("Di");
      expect(game.walk("Di", square(3, -2)).totals).toEqual([]);
      expect(game.walk("Di", square(0, -2), { dice: [5] }).totals).toEqual([10, 10]);
      expect(game.hp("Di")).toBe(8);
    },
  ],
  "Auto Gun": [
    0,
    "lets its player break a tie for nearest",
    (start) => {
      const game = start({ Di: { at: square(-1) } });
      const { asked, totals } = game.next({ dice: [12], answers: ["Di"] });
      expect([asked[0].options, totals, game.hp("Di")]).toEqual([["Bo", "Di"], [10, 10], 8]);
    },
  ],

  Parry: [
    1,
    "buys a plain Attack after a miss, and lets a hit's other effects land",
    (start) => {
      const game = start({ Bo: { moves: ["Love Tap"] } });
      game.next();
      game.use("Bo", "Attack", "Ada", { dice: [2, 10], answers: ["Parry"] });
      expect([game.hp("Bo"), game.ap("Ada")]).toEqual([8, 3]);
      game.use("Bo", "Love Tap", "Ada", { dice: [10, 11], answers: ["Parry", "none"], waived: true });
      expect(game.report("Ada")).toMatchObject({ hp: 9, ap: 1, conditions: ["Love Tap"] });
    },
  ],
  Aim: [
    1,
    "adds 5 to the user's next roll against that opponent",
    (start) => {
      const game = start();
      game.go("Bo");
      const bonuses = [
        ["Cy", "Bo"],
        ["Ada", "Di"],
        ["Ada", "Bo"],
        ["Ada", "Bo"],
      ].map((pair) => game.probe(...pair).bonus);
      expect(bonuses).toEqual([0, 0, 5, 0]);
    },
  ],
  Defend: [
    1,
    "takes an ally's hits, until they part",
    (start) => {
      const game = start();
      game.go("Cy");
      game.use("Di", "Attack", "Cy", { dice: [11, 15], waived: true });
      expect([game.hp("Ada"), game.hp("Cy")]).toEqual([8, 9]);
      game.walk("Cy", square(-3));
      expect(game.conditions("Cy")).toEqual([]);
    },
  ],
  Guardian: [
    1,
    "adds 2 to an ally's Defense",
    (start) => {
      const game = start();
      game.go("Cy");
      expect(game.probe("Bo", "Cy").defense).toBe(12);
      game.endsWithNextTurn("Cy");
    },
  ],
  "Power Attack": [
    3,
    "deals 2 in melee",
    (start) => {
      const game = start();
      expect(game.tryTo("Ada", "Power Attack", "Di").refused).toBe("Di is not in melee range.");
      game.go("Bo", HIT);
      expect(game.hp("Bo")).toBe(7);
    },
  ],
  "Double Strike": [
    2,
    "may hit two targets, each of whom parries for 1",
    (start) => {
      const game = start({ Di: { ap: 1, moves: ["Parry"], reactions: "ask" } });
      const { totals, asked } = game.go(["Bo", "Di"], { dice: [12, 12] });
      expect([totals, game.hp("Bo"), game.hp("Di")]).toEqual([[10, 10, 10, 10], 8, 8]);
      expect(asked[0].labels).toEqual(["Parry (1 AP)", "No"]);
    },
  ],
  "Double Time": [
    1,
    "repeats one move in a turn",
    (start) => {
      const game = start({ Ada: { hp: 1, ap: 6 } });
      game.use("Ada", "Recover");
      game.use("Ada", "Recover", [], { again: true });
      expect(game.report("Ada")).toMatchObject({ hp: 3, ap: 3 });
      expect(game.tryTo("Ada", "Recover", [], { again: true }).refused).toBe(
        "Ada has already used Double Time this turn.",
      );
    },
  ],
  "Flying Swallow": [
    1,
    "closes in and attacks at −2",
    (start) => {
      const game = start();
      expect(game.go("Di", { dice: [12] }).totals).toEqual([10, 10]);
      expect([game.where("Ada"), game.hp("Di")]).toEqual([square(4), 8]);
    },
  ],
  Disarm: [
    2,
    "bars the type picked after the hit, and a melee one bars Parry",
    (start) => {
      const game = start({ Bo: { moves: ["Parry"] } });
      game.go("Bo", { ...HIT, answers: ["melee"] });
      game.next();
      expect(game.tryTo("Bo", "Attack", "Ada", { type: "melee" }).refused).toBe(
        "Bo cannot make melee attacks because of Disarm.",
      );
      expect(game.probe("Bo", "Ada", "ranged").bonus).toBe(0);
      expect(
        game.use("Cy", "Attack", "Bo", { ...HIT, waived: true, reactions: { Bo: "parry" } }).text,
      ).not.toMatch("Parr");
      game.endsWithNextTurn("Bo");
    },
  ],
  "Deploy Blaster Turret": [
    2,
    "shoots as the turn ends, and a second replaces it",
    (start) => {
      const game = start({ Ada: { player: true } });
      game.go();
      game.go([], { waived: true });
      expect(game.next({ dice: [10], answers: ["Di"] }).totals).toEqual([10, 10]);
      expect([game.hp("Di"), game.hp("Blaster Turret")]).toEqual([8, 1]);
    },
  ],
  "Deploy Cryo Turret": [
    2,
    "pins as the turn ends, on its owner's clock",
    (start) => {
      const game = start();
      game.go();
      game.next({ dice: [10] });
      cannotMove(game, "Bo");
      game.turnOf("Ada");
      game.next({ dice: [1] });
      expect(game.report("Bo")).toMatchObject({ hp: 9, conditions: [] });
    },
  ],
  "Deploy Guardian Turret": [
    2,
    "guards an ally beside it as the turn ends",
    (start) => {
      const game = start();
      game.go();
      game.next();
      expect(game.probe("Bo", "Ada").defense).toBe(12);
    },
  ],
  "Turret Commander": [
    1,
    "moves a turret, and nobody else",
    (start) => {
      const game = start({ Cy: { moves: ["Deploy Guardian Turret"] } });
      game.use("Cy", "Deploy Guardian Turret", [], { waived: true });
      expect(game.tryTo("Ada", "Turret Commander", "Cy").refused).toBe("Cy is not a turret.");
      game.go("Guardian Turret", { point: square(3, 3) });
      expect(game.where("Guardian Turret")).toEqual(square(3, 3));
    },
  ],
  "Medical Attention": [
    2,
    "heals an ally 2",
    (start) => {
      const game = start({ Cy: { hp: 1 } });
      game.go("Cy");
      expect(game.hp("Cy")).toBe(3);
    },
  ],
  "Energy Shield": [
    2,
    "stops 1 from its own type of attack",
    (start) => {
      const game = start();
      game.go([], { answers: ["melee"] });
      game.step({ actor: "Ada", action: "damage", amount: 1 });
      expect(game.report("Ada")).toMatchObject({ hp: 8, tempHp: 1 });
      game.use("Bo", "Attack", "Ada", { type: "melee", waived: true, ...HIT });
      expect(game.report("Ada")).toMatchObject({ hp: 8, tempHp: 0 });
    },
  ],
  Berserk: [
    1,
    "trades range and Defense for melee",
    (start) => {
      const game = start();
      game.go();
      expect([
        game.probe("Ada", "Bo", "melee").bonus,
        game.probe("Ada", "Bo").bonus,
        game.probe("Bo", "Ada").defense,
      ]).toEqual([1, -1, 8]);
    },
  ],
  "Danger Zone": [
    1,
    "hurts anyone who enters or stays, once a turn, for three turns",
    (start) => {
      const game = start();
      game.go([], { point: square(0, 4) });
      game.turnOf("Cy");
      game.walk("Cy", square(0, 3));
      game.turnOf("Ada");
      expect(game.hp("Cy")).toBe(8);
      game.turnOf("Ada");
      expect(game.hp("Cy")).toBe(7);
      game.turnOf("Di");
      expect([game.hp("Cy"), game.fighter("Danger Zone")]).toEqual([7, undefined]);
    },
  ],
  "Perfect Parry": [
    4,
    "cancels all of a hit, and attacks for free",
    (start) => {
      const game = start({ Bo: { moves: ["Love Tap"] } });
      game.next();
      game.use("Bo", "Love Tap", "Ada", { dice: [20, 10], answers: ["Perfect Parry"] });
      expect([game.report("Ada"), game.hp("Bo")]).toMatchObject([{ hp: 9, ap: 0, conditions: [] }, 8]);
    },
  ],
  "Obliteration Technique": [
    3,
    "takes out an opponent at 1 HP, with no roll",
    (start) => {
      const game = start({ Bo: { hp: 2 }, Di: { hp: 1, system: { tempHp: { value: 1 } } } });
      expect(game.tryTo("Ada", "Obliteration Technique", "Bo").refused).toMatch(
        "only on an opponent at 1 HP",
      );
      game.go("Di");
      expect(game.report("Di").woundState).toBe("out");
    },
  ],
  Bolster: [
    1,
    "adds 1 to an ally's attacks",
    (start) => {
      const game = start();
      game.go("Cy");
      expect(game.probe("Cy", "Bo").bonus).toBe(1);
      game.endsWithNextTurn("Cy");
    },
  ],
  Diminish: [
    1,
    "takes 1 off an opponent's attacks, with no roll",
    (start) => {
      const game = start();
      game.go("Di");
      expect(game.probe("Di", "Cy").bonus).toBe(-1);
      game.endsWithNextTurn("Di");
    },
  ],
  Ram: [
    1,
    "closes in and pins at −2",
    (start) => {
      const game = start();
      expect(game.go("Di", { dice: [12] }).totals).toEqual([10, 10]);
      expect([game.where("Ada"), game.hp("Di")]).toEqual([square(4), 9]);
      cannotMove(game, "Di");
    },
  ],
  Inflict: [1, "takes 3 off attacks", hindering((game) => expect(game.probe("Bo", "Cy").bonus).toBe(-3))],
  Sunder: [1, "takes 2 off Defense", hindering((game) => expect(game.probe("Cy", "Bo").defense).toBe(8))],
  Goon: [
    2,
    "acts straight after its owner, who pays to direct it",
    (start) => {
      const game = start({ Ada: { player: true } });
      game.go();
      game.next();
      expect(game.use("Hired Goon", "Attack", "Bo", { dice: [9] }).totals).toEqual([10, 10]);
      expect(game.report("Hired Goon")).toMatchObject({ hp: 2, ap: 1 });
      game.turnOf("Di");
      game.next({ answers: ["direct"] });
      expect([game.ap("Ada"), game.fighter("Hired Goon").system.directed]).toEqual([2, true]);
      game.turnOf("Ada");
      expect([game.ap("Ada"), game.fighter("Hired Goon").system.directed]).toEqual([3, false]);
    },
  ],
  "Self Destructive Strike": [
    2,
    "deals 2 at +5, and costs 5 Defense even on a miss",
    (start) => {
      const game = start();
      game.go("Bo", { dice: [4] });
      expect([game.hp("Bo"), game.probe("Bo", "Ada").defense]).toEqual([9, 5]);
      game.go("Bo", { dice: [5], waived: true });
      expect([game.hp("Bo"), game.probe("Bo", "Ada").defense]).toEqual([7, 5]);
      game.endsWithNextTurn("Ada");
    },
  ],
  "Smoke Screen": [
    1,
    "hides both sides for two turns",
    (start) => {
      const game = start();
      game.go([], { point: square(0) });
      expect(game.use("Ada", "Attack", "Bo", { dice: [10] }).text).toMatch("Miss Smoke Screen (10)");
      game.turnOf("Ada");
      game.use("Ada", "Attack", "Bo", { dice: [11, 10] });
      game.next();
      expect([game.hp("Bo"), game.fighter("Smoke Screen")]).toEqual([8, undefined]);
    },
  ],
  Rally: [
    2,
    "heals and spurs allies, but not its user",
    (start) => {
      const game = start({ Ada: { hp: 1 }, Bo: { hp: 1 }, Cy: { hp: 1 } });
      expect(game.tryTo("Ada", "Rally").refused).toMatch("needs a Desperate Situation");
      game.step({ actor: "Cy", action: "desperate" });
      game.go();
      expect([game.hp("Ada"), game.hp("Bo"), game.hp("Cy"), game.probe("Cy", "Bo").bonus]).toEqual([
        1, 1, 3, 2,
      ]);
      game.endsWithNextTurn("Cy");
    },
  ],
  "Domain Expansion": [
    4,
    "favours its user while the user stands in it",
    (start) => {
      const game = start();
      game.go([], { point: square(0) });
      const bonuses = () =>
        [
          ["Ada", "Di"],
          ["Di", "Ada"],
          ["Cy", "Di"],
        ].map((pair) => game.probe(...pair).bonus);
      expect(bonuses()).toEqual([3, -3, 0]);
      game.walk("Ada", square(-2));
      expect(bonuses()).toEqual([0, 0, 0]);
    },
  ],
  "Tow Cable": [
    1,
    "drags the target, at no cost to it",
    (start) => {
      const game = start({ Di: { ap: 1 } });
      game.go("Di", { point: square(2), ...HIT });
      expect([game.where("Di"), game.report("Di")]).toMatchObject([square(2), { ap: 1, hp: 9 }]);
    },
  ],
  Valorant: [
    2,
    "attacks once for each willing movement",
    (start) => {
      const game = start();
      game.go([], { pick: "melee" });
      expect(game.use("Ada", "Shove", "Bo", { point: square(1, 1), ...HIT }).totals).toEqual([15, 10]);
      game.next();
      game.walk("Bo", square(1, 0), HIT);
      game.walk("Bo", square(2, 0));
      expect([game.hp("Bo"), game.ap("Ada")]).toEqual([8, 1]);
      game.endsWithNextTurn("Ada");
    },
  ],
  "Special Beam Cannon": [
    1,
    "builds its charge over several turns",
    (start) => {
      const game = start();
      game.go();
      game.turnOf("Ada");
      game.turnOf("Ada");
      expect(game.go("Di", { dice: [5] }).totals).toEqual([10, 10]);
      game.next();
      expect([game.hp("Di"), game.report("Ada")]).toMatchObject([3, { charged: 0, ap: 1 }]);
    },
  ],
};

const { library, actors } = catalogueOf(REDMENACE);
const packed = library.all("menaceMove");

test("the pack has 8 basic, 18 archetype and 32 general moves, and each is tested here", () => {
  const inTier = (tier) => packed.filter(({ system }) => system.tier === tier).length;
  expect(["basic", "archetype", "general"].map(inTier)).toEqual([8, 18, 32]);
  expect(packed.map(({ name }) => name)).toEqual(Object.keys(MOVES));
});

test("each of the nine archetypes has a ready character with its numbers and moves", () => {
  const archetypes = library.all("menaceArchetype");
  expect(archetypes).toHaveLength(9);
  for (const { name, system } of archetypes) {
    const character = actors.find(({ items }) => items.some((item) => item.name === name));
    const { hp, melee, range, defense, moves } = system;
    expect(character.system).toMatchObject({ hp: { value: hp, max: hp }, melee, range, defense });
    expect(character.items.map((item) => item.system.key)).toEqual(expect.arrayContaining(moves));
  }
});

describe.each(packed)("$name", (move) => {
  const [ap, does, check] = MOVES[move.name];
  test(`costs ${ap} AP and ${does}`, () => {
    expect(move.system.ap).toBe(ap);
    check((changes) => stage(move, changes));
  });
});
