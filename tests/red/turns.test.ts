import { describe, expect, test } from "vitest";
import { say } from "../support/scenario.ts";
import { body, combat, dodger, faces, range, red, verdict } from "./support.ts";

const PISTOL = "Heavy Pistol";
const gunfight = (A = {}, envelope = {}) => combat({ A: { gear: [PISTOL], ...A }, B: {}, C: {} }, envelope);
const left = (game) => game.budget().parts.map((part) => say(part.left));
const shot = { item: PISTOL, targets: ["B"] };

describe("a Turn", () => {
  test("counts split movement and attacks, and is whole again next Round with no card", () => {
    const game = gunfight();
    game.step({ actor: "A", walk: 4 });
    game.attack(PISTOL, "2");
    expect(left(game)).toEqual(["8 m", "Attacking", "1"]);
    expect(game.budget().movement).toEqual({ walk: 12, run: 12 });
    expect(game.refusal("reload", { item: PISTOL })).toMatch("takes a whole Action");
    expect([game.next(), game.next(), game.next()].map(({ text }) => text)).toEqual(["", "", ""]);
    expect(left(game)).toEqual(["12 m", "Ready", "2"]);
  });

  test("is needed to act, unless the GM allows it", () => {
    const game = gunfight();
    game.next();
    expect(game.refusal("attack", shot)).toBe("It is not A’s turn.");
    expect(game.attack(PISTOL, "2", { waived: true }).text).toMatch("The GM allowed it");
  });

  test("that has gone further than a Move Action can only Run, and skates add to a Run", () => {
    const game = gunfight({ gear: [PISTOL, "Skate Feet"] });
    game.step({ actor: "A", walk: 14 });
    expect(game.refusal("attack", shot)).toMatch("moved over 12 m");
    expect(game.do("run").text).toMatch("Up to 30 m");
  });

  test("is spent on getting up, before which nobody moves", () => {
    const game = gunfight({ statuses: ["prone"] });
    expect([game.budget().movement.walk, game.refusal("run")]).toEqual([0, "A cannot move."]);
    game.do("getUp");
    expect(left(game)).toEqual(["12 m", "Spent", "0"]);
  });

  test("keeps its Action for a plain check, and spends it on Use a Skill or Use an Object", () => {
    const game = gunfight();
    game.do("check", "5", { skill: "Perception" });
    game.do("useSkill", "5", { skill: "Pick Lock" });
    expect(game.refusal("useObject")).toBe("A has used their Action.");
  });

  test("has no Action after a Spinal Injury, once", () => {
    const game = range(PISTOL, {}, { start: combat });
    game.hit("6 6 1 5 5");
    game.next();
    expect(game.refusal("useObject", { actor: "B" })).toBe("B has no Action this Turn.");
    game.until("B");
    game.do("useObject", "", { actor: "B" });
  });

  test("has no Move Action after hurrying with a Damaged Ear", () => {
    const game = gunfight({ injuries: ["Damaged Ear"] });
    game.step({ actor: "A", walk: 6 });
    const walks = [1, 2].map(() => (game.until("A"), game.budget().movement.walk));
    expect(walks).toEqual([0, 12]);
  });

  test("starts with a Death Save, which a player is asked to roll and an NPC just makes", () => {
    const game = combat({ A: {}, B: { hp: 0, player: true }, C: { hp: 0 } });
    expect(game.next("2").asked).toMatchObject([{ fighter: "B", options: ["roll"] }]);
    expect(game.refusal("deathSave", { actor: "B" })).toMatch("already made a Death Save");
    expect(game.next("6").asked).toEqual([]);
    expect(game.report("C").woundState).toBe("dead");
  });

  test("is refused to the unconscious, and Aim to a table without it", () => {
    expect(gunfight({ statuses: ["unconscious"] }).refusal("attack", shot)).toBe("A is unconscious.");
    expect(gunfight().refusal("aim")).toMatch("off in the house rules");
  });
});

describe("a held Action", () => {
  const holding = (preset) => {
    const game = combat({ B: {}, A: { gear: [PISTOL] }, C: {} }, { preset });
    game.do("hold", "", { ...shot, trigger: "the door opens" });
    game.next();
    return game;
  };

  test("fires both ROF 2 attacks out of turn, at the named target", () => {
    const game = holding("core");
    expect(game.do("fireHeld", "9 1 1 1").text).toMatch("Trigger: the door opens");
    game.do("fireHeld", "9 1 1 1");
    expect([game.report("B").hp, game.refusal("fireHeld")]).toEqual([34, "A holds no Action."]);
  });

  test.each([
    ["core", false],
    ["handbook", true],
  ])("under %s, lasts into the next Round: %s", (preset, lasts) => {
    const game = holding(preset);
    game.next();
    expect(game.actions().includes("fireHeld")).toBe(lasts);
    game.next();
    expect(game.actions()).not.toContain("fireHeld");
  });

  test("fired in the next Round leaves that Round's Action alone", () => {
    const game = holding("handbook");
    game.next();
    game.do("fireHeld", "2");
    game.next();
    expect(left(game)).toEqual(["12 m", "Ready", "2"]);
  });

  test("needs a trigger and a combat", () => {
    expect([gunfight().refusal("hold", shot), red({ A: {} }).refusal("hold", { trigger: "x" })]).toEqual([
      "Name the trigger.",
      "That needs a combat.",
    ]);
  });
});

describe("hands", () => {
  test("draw a stowed weapon for free, but need both for a rifle", () => {
    const game = gunfight({ gear: ["Assault Rifle", PISTOL] });
    expect(game.attack(PISTOL, "2").text).toMatch("A readies Heavy Pistol.");
    game.until("A");
    expect(game.refusal("attack", { item: "Assault Rifle", targets: ["B"] })).toBe(
      "A needs a free hand. Drop or stow: Heavy Pistol.",
    );
    game.do("drop", "", { item: PISTOL });
    game.attack("Assault Rifle", "2");
    game.until("A");
    expect(game.refusal("attack", shot)).toMatch("on the ground");
  });

  test.each([
    ["stow", PISTOL],
    ["drop", "Bulletproof Shield"],
  ])("take an Action to %s a %s", (action, item) => {
    const game = gunfight({ gear: [item] });
    game.do(action, "", { item });
    expect(left(game)[1]).toBe("Spent");
  });

  test("swing a two-handed blade alone from BODY 8", () => {
    const gear = ["Bulletproof Shield", "Heavy Melee Weapon"];
    const swing = { item: gear[1], targets: ["B"] };
    expect(gunfight({ gear }).refusal("attack", swing)).toMatch("needs a free hand");
    gunfight({ gear, stats: { body: 8 } }).do("attack", "2 9", swing);
  });

  test("drop what they hold with a Broken Arm", () => {
    const game = range(PISTOL, { gear: ["Assault Rifle"] });
    game.hit("6 6 1 3 3");
    expect(game.refusal("attack", { actor: "B", item: "Assault Rifle" })).toBe("B has no free hand.");
    expect(game.item("B", "Assault Rifle").system.carried).toBe("dropped");
  });
});

describe("initiative", () => {
  const total = (game) => game.step({ tracker: "initiative", dice: [5] }).totals[0];

  test("takes only the best speedware, Luck declared before it, and a Concussion", () => {
    const game = red({ A: { gear: ["Kerenzikov", "Sandevistan"], injuries: ["Concussion"] } });
    game.do("activate", "", { item: "Sandevistan" });
    game.do("luckOnInitiative", "", { luck: 2 });
    expect([total(game), game.report("A").luck]).toEqual([6 + 3 + 2 - 2 + 5, 4]);
  });

  test("is a mook's typed total, and skips cover", () => {
    expect(total(red({ A: { type: "mook", system: { initiative: 9 } }, Door: { from: "Car Door" } }))).toBe(
      14,
    );
  });

  test("has all of a new Solo's rank in Initiative Reaction", () => {
    expect(total(red({ A: { system: { role: "solo", rank: 4 } } }))).toBe(15);
  });
});

test("reallocating Combat Awareness takes an Action in a combat, and whole steps", () => {
  const game = gunfight({ awareness: { initiativeReaction: 4 } });
  expect(game.refusal("allocate", { precisionAttack: 4 })).toBe(
    "Precision Attack takes points in steps of 3.",
  );
  game.do("allocate", "", { precisionAttack: 3, threatDetection: 1 });
  expect([left(game)[1], game.do("check", "5", { skill: "Perception" }).totals[0]]).toEqual(["Spent", 12]);
});

test("Spot Weakness and Damage Deflection work once in each Round", () => {
  const game = range(
    PISTOL,
    { awareness: { damageDeflection: 2 } },
    { start: combat, shooter: { awareness: { spotWeakness: 3 } } },
  );
  const lost = () => [1, 2].map(() => game.report("B").hp - game.hit("1 1 1").hp);
  expect(lost()).toEqual([5, 3]);
  game.until("A");
  expect(lost()).toEqual([5, 3]);
});

describe("modifiers", () => {
  const total = (A, more) => red({ A }).do("check", "5", { skill: "Perception", ...more }).totals[0];

  test("add up, and night vision cancels the dark", () => {
    const declared = {
      situation: ["lowLight", "blinded", "extraTime"],
      modifiers: [{ label: "Omen", value: 2 }],
    };
    expect([total({}, declared), total({ gear: ["Low Light/Infrared/UV"] }, declared)]).toEqual([9, 10]);
  });

  test("follow the sense that an injury hinders", () => {
    const A = { injuries: ["Lost Eye", "Damaged Ear", "Broken Jaw", "Crushed Fingers"] };
    expect([
      total(A),
      total(A, { uses: ["hearing"] }),
      total(A, { skill: "Persuasion" }),
      total(A, { skill: "Pick Lock", uses: ["hand"] }),
    ]).toEqual([7, 9, 7, 7]);
  });

  test("refuse too much Luck, an unknown skill, and speech with no voice", () => {
    const game = red({ A: { injuries: ["Crushed Windpipe"] } });
    expect(
      [{ skill: "Dance", luck: 7 }, { skill: "Juggling" }, { skill: "Persuasion" }].map((more) =>
        game.refusal("check", more),
      ),
    ).toEqual(["A has only 6 Luck left.", "A has no skill called “Juggling”.", "A cannot speak."]);
    game.do("check", "5", { skill: "Dance", luck: 6 });
    game.do("refillLuck");
    expect(game.report("A").luck).toBe(6);
  });
});

test("a lost Facedown lasts until the loser drops the winner, and backing down costs nothing", () => {
  const game = range(PISTOL, { hp: 3 });
  game.do("facedown", "2 9", { targets: ["B"], answers: ["backDown"] });
  expect(game.fighter("A").system.cowedBy).toEqual([]);
  game.do("facedown", "2 9", { targets: ["B"] });
  expect(game.attack(PISTOL, "9 1 1 1").text).toMatch(/Lost a Facedown −2.*A no longer fears B/s);
  expect(game.fighter("A").system.cowedBy).toEqual([]);
});

test("suppression lasts to the end of its victim's Turn, and spares allies only under the handbook", () => {
  const fighters = {
    A: { gear: ["SMG"], side: "crew", at: [0, 0] },
    B: { at: [4, 0] },
    C: { side: "crew", at: [0, 4] },
  };
  const fire = (preset, dice) => {
    const game = combat(fighters, { preset });
    game.do("attack", dice, { item: "SMG", mode: "suppressive" });
    return game;
  };
  expect(fire("core", "9 2 2").report("C").conditions).toEqual(["suppressed"]);
  const game = fire("handbook", "9 2");
  expect(game.next().text).toMatch("B is suppressed, and must move into cover");
  game.next();
  expect([game.report("B").conditions, game.report("C").conditions]).toEqual([[], []]);
});

test("the end of a combat lists rounds spent, armor to repair and injuries, and clears Aim", () => {
  const game = range(PISTOL, dodger(6, { gear: [body(11)] }), { start: combat, preset: "handbook" });
  game.hit("6 6 1 4 4");
  game.next();
  game.do("aim", "", { actor: "B" });
  expect(game.step({ tracker: "end" }).text.split("\n")).toEqual([
    "Heavy Pistol: 1 used.",
    "Light Armorjack (Body): 1 SP to repair.",
    "Broken Leg. Quick Fix: Paramedic DV 13. Treatment: Paramedic DV 15, Surgery DV 13.",
  ]);
  expect([game.report("B").aim, game.item("A", PISTOL).system.fired]).toEqual([0, 0]);
});

describe("vehicles", () => {
  const Car = { from: "Compact Groundcar" };
  const driving = { in: "Car", driving: true };
  const running = (system = {}) => ({ ...Car, system: { running: true, ...system } });

  test("starting puts the driver first from the next Round, with no second Turn", () => {
    const game = combat(
      { B: {}, A: {}, C: {}, Car },
      { fight: { round: 1, current: "A", order: ["B", "A", "C"] } },
    );
    game.do("getIn", "", { targets: ["Car"] });
    game.until("A");
    game.do("startVehicle");
    expect(game.budget().movement).toEqual({ walk: 40, run: 40 });
    expect([1, 2, 3].map(() => (game.next(), game.arena.fight.current))).toEqual(["C", "A", "B"]);
    game.until("A");
    expect(game.refusal("run")).toBe("Nobody can Run in a vehicle.");
    game.do("stopVehicle");
    game.do("getOut");
    expect(game.budget().movement.walk).toBe(12);
  });

  test("a maneuver takes the Move Action too, and NOS gives a second once a day", () => {
    const game = combat({ A: driving, Car: running({ nos: true }) });
    expect(verdict(game.do("maneuver", "8"))).toBe("Success 14 vs 13");
    expect(game.budget().movement.walk).toBe(0);
    game.until("A");
    game.do("nos");
    expect(game.budget().movement.walk).toBe(80);
    game.until("A");
    expect(game.refusal("nos")).toMatch("too soon");
  });

  test("seats run out, and occupants move with the vehicle", () => {
    const bike = { from: "Roadbike", at: [0, 0] };
    const game = combat({
      A: { at: [2, 0] },
      B: { in: "Bike", at: [0, 0] },
      C: { in: "Bike", at: [0, 0] },
      Bike: bike,
    });
    expect(game.refusal("getIn", { targets: ["Bike"] })).toBe("Bike has no free seat.");
    game.step({ actor: "Bike", walk: [10, 4] });
    expect(["A", "B"].map((name) => game.fighter(name).place)).toMatchObject([
      { x: 2, y: 0 },
      { x: 10, y: 4 },
    ]);
  });

  test("ramming a vehicle stops the rammer and shakes both crews, unless a plow takes it", () => {
    const crash = (system) => {
      const game = red({ A: driving, Car: running(system), B: { in: "Van" }, Van: Car });
      game.do("ram", "3 3 3 3 3 3", { targets: ["B"] });
      return [
        ...["A", "Car", "B", "Van"].map((name) => game.report(name).hp),
        game.fighter("Car").system.running,
      ];
    };
    expect([crash(), crash({ plow: true })]).toEqual([
      [35, 32, 35, 32, false],
      [40, 50, 35, 32, false],
    ]);
  });

  test("bulletproof glass takes shots until it breaks", () => {
    const game = red({ A: { gear: [PISTOL] }, B: { in: "Car" }, Car: running({ glass: 15 }) });
    expect(["9 6 6 6", "9 1 1 1"].map((dice) => game.attack(PISTOL, dice) && game.report("B").hp)).toEqual([
      40, 37,
    ]);
  });

  test("melee hits a still vehicle, and a moving one's weak point at DV 13", () => {
    const swing = (B, dice) =>
      verdict(red({ A: {}, B }).do("attack", dice, { targets: ["B"], aim: "weakPoint" }));
    expect([swing(Car, "5 1 1"), swing(running(), "5")]).toEqual(["Hit undefended", "Miss 3 vs 13"]);
  });

  test("a wreck is repaired at DV 17", () => {
    const game = red({ A: { skills: { "Land Vehicle Tech": 4 } }, Car: { ...Car, hp: 0 } });
    expect(verdict(game.step({ actor: "A", action: "repair", targets: ["Car"], dice: faces("8") }))).toBe(
      "Success 18 vs 17",
    );
    expect(game.report("Car").hp).toBe(50);
  });
});
