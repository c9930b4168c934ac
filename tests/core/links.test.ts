import { describe, expect, test } from "vitest";
import { copy } from "../../src/rules/core/data.ts";
import { withoutLooseLinks } from "../../src/rules/core/engine/attempt.ts";
import { duel as flowDuel } from "../combat-flow/duel.ts";
import { red } from "../red/support.ts";
import { foe, hero, skirmish, square } from "../redmenace/skirmish.ts";
import { duel as xyberDuel, IN_COMBAT } from "../xyberpunk/support.ts";

/** What a user can do to a token behind the rules' back. Each is followed by a look, as any sheet takes. */
function slips({ arena }) {
  const look = () => withoutLooseLinks(arena.ruleset, arena);
  const at = (fighter, x) => ({ ...fighter.place, x });
  return {
    look,
    remove: (id) => void (arena.fighters.delete(id), look()),
    teleport: (id, x) => void ((arena.fighters.get(id).place = at(arena.fighters.get(id), x)), look()),
    duplicate(id) {
      const original = arena.fighters.get(id);
      arena.fighters.set("Copy", { ...copy(original), id: "Copy", name: "Copy", place: at(original, 40) });
      look();
    },
  };
}

describe("a RED grapple", () => {
  const gripped = (more) => {
    const game = red({ A: { at: [0, 0] }, B: { at: [2, 0], ...more } });
    game.do("grab", "9 2", { targets: ["B"], waived: true });
    const penalties = (id) => game.arena.ruleset.vitals(game.fighter(id), game.arena.rules).penalties.length;
    return { ...game, ...slips(game), penalties };
  };

  test.each([
    ["A", "B"],
    ["B", "A"],
  ])("ends when %s is deleted, and %s loses the penalty", (gone, left) => {
    const game = gripped();
    expect(game.penalties(left)).toBe(1);
    game.remove(gone);
    expect([game.penalties(left), game.report(left).conditions]).toEqual([0, []]);
  });

  test.each(["A", "B"])("is not copied with %s", (id) => {
    const game = gripped();
    game.duplicate(id);
    expect(["A", "B", "Copy"].map(game.penalties)).toEqual([1, 1, 0]);
    expect(game.refusal("choke", { actor: "Copy" })).toBe("Copy is holding nobody.");
  });

  test("ends when the captive is moved out of reach, and not at the distance that the GM allowed", () => {
    const game = gripped({ at: [6, 0] });
    game.look();
    expect(game.penalties("A")).toBe(1);
    game.teleport("B", 20);
    expect(["A", "B"].map(game.penalties)).toEqual([0, 0]);
  });

  test("is checked by the rules too, with no look in between", () => {
    const game = gripped();
    game.fighter("B").place = { ...game.fighter("B").place, x: 30 };
    expect(game.refusal("choke")).toBe("A is holding nobody.");
  });
});

describe("a RED car", () => {
  const boarded = () => {
    const game = red({ A: { at: [0, 0] }, B: { at: [4, 0] }, Car: { type: "vehicle", at: [2, 0] } });
    for (const actor of ["A", "B"]) game.do("getIn", "", { actor, targets: ["Car"] });
    const seats = (...ids) => ids.map((id) => game.fighter(id).system.seat.vehicle);
    function drag(...together) {
      const moves = together.map((fighter) => {
        const { place } = game.fighter(fighter);
        game.fighter(fighter).place = { ...place, y: 10 };
        return { kind: "moved", fighter, from: { x: place.x, y: place.y }, together };
      });
      for (const displaced of moves) game.arena.run({ displaced }, null);
      return ["A", "B", "Car"].map((id) => game.fighter(id).place.y);
    }
    return { ...game, ...slips(game), seats, drag };
  };

  test("leaves nobody seated when it is deleted", () => {
    const game = boarded();
    game.remove("Car");
    expect(game.seats("A", "B")).toEqual(["", ""]);
  });

  test("gains no second driver from a copy", () => {
    const game = boarded();
    game.duplicate("A");
    expect(game.seats("A", "Copy")).toEqual(["Car", ""]);
  });

  test.each([["Car"], ["A"], ["B"], ["A", "Car"], ["B", "Car", "A"]])(
    "moves once with all aboard when %s leads the drag",
    (...ids) => {
      const game = boarded();
      expect(game.drag(...ids)).toEqual([10, 10, 10]);
      game.look();
      expect(game.seats("A", "B")).toEqual(["Car", "Car"]);
    },
  );
});

describe("in Xyberpunk", () => {
  const near = { ada: { at: [0, 0] }, bo: { at: [2, 0] } };
  const gripped = () => {
    const game = xyberDuel(near);
    game.act("grapple", { targets: ["Bo"], dice: [9, 2] });
    expect(game.fighter("Bo").statuses).toEqual(["grappled"]);
    return { ...game, ...slips(game) };
  };
  const zoned = () => {
    const game = xyberDuel({ gear: ["9mm Submachine Gun"], ...near, ...IN_COMBAT });
    game.attack({ mode: "suppression", targets: [], point: [20, 0], width: 2 });
    return { ...game, ...slips(game), marker: game.fighter("Ada").system.zone.marker };
  };

  test.each([
    ["deleted", (game) => game.remove("Ada")],
    ["moved away", (game) => game.teleport("Ada", 20)],
  ])("a captive is free once the holder is %s", (_, slip) => {
    const game = gripped();
    slip(game);
    expect(game.fighter("Bo").statuses).toEqual([]);
  });

  test.each(["Ada", "Bo"])("a copy of %s is in no grapple", (id) => {
    const game = gripped();
    game.duplicate(id);
    const { statuses, system } = game.fighter("Copy");
    expect([statuses, system.captive, game.fighter("Bo").statuses]).toEqual([[], "", ["grappled"]]);
  });

  test("a zone goes with its shooter, ends with its marker, and is not fired twice by a copy", () => {
    const [first, second] = [zoned(), zoned()];
    first.remove("Ada");
    expect([...first.arena.fighters.keys()]).toEqual(["Bo"]);

    const rounds = (id) => second.fighter(id).system.zone.rounds;
    second.duplicate("Ada");
    expect([rounds("Ada") > 0, rounds("Copy")]).toEqual([true, 0]);
    second.remove(second.marker);
    expect(rounds("Ada")).toBe(0);
  });

  test("aim is lost with its target", () => {
    const game = xyberDuel({ ...near, ...IN_COMBAT });
    game.act("aim", { targets: ["Bo"] });
    expect(game.fighter("Ada").system.aim.bonus).toBe(1);
    slips(game).remove("Bo");
    expect(game.fighter("Ada").system.aim.bonus).toBe(0);
  });
});

describe("in Combat Flow", () => {
  const pair = () =>
    flowDuel({ fight: true, ada: { gear: ["First-Aid Kit"], at: [1, 1] }, bo: { hp: 10, at: [3, 1] } });

  test.each([
    ["ends with a deleted patient", ({ remove }) => remove("Bo"), "Ada"],
    ["ends with a patient who is moved away", ({ teleport }) => teleport("Bo", 21), "Ada"],
    ["is not copied with the healer", ({ duplicate }) => duplicate("Ada"), "Copy"],
  ])("a treatment %s", (_, slip, healer) => {
    const game = pair();
    expect(game.act("firstAid", { targets: ["Bo"] }).refused).toBeNull();
    slip(slips(game));
    expect(game.fighter(healer).system.treatment.actions).toBe(0);
  });

  test("a taunt ends with whoever made it", () => {
    const game = pair();
    game.act("taunt", { targets: ["Bo"], dice: [8, 8, 1, 1] });
    expect(game.fighter("Bo").statuses).toEqual(["taunted"]);
    slips(game).remove("Ada");
    expect(game.fighter("Bo").statuses).toEqual([]);
  });
});

describe("in RedMenace", () => {
  const squad = (moves) =>
    skirmish({
      Ada: hero("Defender", { at: square(0), moves, ap: 9 }),
      Bo: hero("Duelist", { at: square(1) }),
      Cy: foe("Duelist", { at: square(5) }),
    });

  test.each([
    ["the guard is deleted", ({ remove }) => remove("Ada"), "Bo"],
    ["the guard is moved away", ({ teleport }) => teleport("Ada", 30), "Bo"],
    ["it is on a copy far off", ({ duplicate }) => duplicate("Bo"), "Copy"],
  ])("Defend ends when %s", (_, slip, ward) => {
    const game = squad(["Defend"]);
    game.use("Ada", "Defend", "Bo");
    expect(game.fighter("Bo").system.conditions).toHaveLength(1);
    slip(slips(game));
    expect(game.fighter(ward).system.conditions).toEqual([]);
  });

  test.each(["summon", "zone"])("a %s goes with a deleted owner", (kind) => {
    const makes = ({ system }) =>
      system.tier === "general" &&
      (kind === "zone" ? system.target === "location" : system.effects.some(({ summon }) => summon));
    const { name } = squad([]).arena.library.all("menaceMove").find(makes);
    const game = squad([name]);
    game.use("Ada", name, [], kind === "zone" ? { point: square(3) } : {});
    expect(game.arena.fighters.size).toBe(4);
    slips(game).remove("Ada");
    expect([...game.arena.fighters.keys()]).toEqual(["Bo", "Cy"]);
  });
});
