import { describe, expect, test } from "vitest";
import { bookkeepingOf } from "../../src/applications/cards/bookkeeping.ts";
import { faceOf } from "../../src/applications/cards/face.ts";
import { asksOf, isBlankFor } from "../../src/applications/cards/for-viewer.ts";
import { lineViews } from "../../src/applications/cards/line-view.ts";
import { withRolls } from "../../src/applications/cards/rolls.ts";
import { overallChanges, totalOf } from "../../src/applications/cards/totals.ts";
import { maskCard } from "../../src/referee/secrets.ts";
import { RULESETS } from "../../src/rules/rulesets.ts";
import { RANGE, shot } from "../referee/fighters.ts";
import { refereed } from "../support/memory-world.ts";
import { chooser, randomOrder, sampleFight } from "../support/random-fights.ts";
import { say } from "../support/scenario.ts";

const GM = { isGm: true, owns: () => true };
const playerOf = (name) => ({ isGm: false, owns: (id) => id === name });

/** Each row of a card's face as text, with dice in brackets and a verdict's tone. */
function read(card, viewer) {
  const { parts, cast } = maskCard(withRolls(card), viewer);
  const face = faceOf(parts[0], cast);
  const reading = {
    ...face,
    say,
    hostile: true,
    member: (id) => cast.find((each) => each.id === id),
    sidesWith: ({ id }) => !viewer.isGm && viewer.owns(id),
  };
  const plain = ({ kind, tone, text, detail, label, before, after, rolls = [] }) =>
    [kind === "verdict" && `(${tone})`, text ?? `${label} ${before} → ${after}`, detail]
      .concat(rolls.map(({ dice }) => `[${dice.map(({ face, sides }) => `d${sides}:${face}`)}]`))
      .filter(Boolean)
      .join(" ");
  const rows = face.rows.map(({ who, lines }) =>
    [who?.name ?? [], ...lines.flatMap((line) => lineViews(line, reading).map(plain))].flat().join(" | "),
  );
  const total = totalOf(parts, face.victims.length);
  return total ? [...rows, say(total)] : rows;
}

describe("a card's face", () => {
  test("shows a player the dice and the damage, in order, and none of an NPC's numbers", async () => {
    const { card } = await refereed(RANGE).act(shot("Ada", "Goon"), { dice: [10, 7, 6, 6, 3, 4, 4] });
    const open =
      "(good) Hit 29 vs 13 [d10:10,d10:7] | Exploding 10! | Range given as 5 m | 15 damage [d6:6,d6:6,d6:3] | Critical Injury: Broken Leg [d6:4,d6:4]";
    expect(read(card, playerOf("Ada"))).toEqual([open]);
    expect(read(card, GM)).toEqual([`${open} | HP 40 → 31 | Body SP 11 → 10`]);
  });

  test("reads a Grab from both sides", async () => {
    const table = refereed(RANGE);
    const grab = async (dice) =>
      (await table.act({ actor: "Goon", action: "grab", targets: ["Ada"], range: 1 }, { dice })).card;
    expect(read(await grab([2, 9]), playerOf("Ada"))).toEqual(["(good) Ada wins 15 vs 8 [d10:9] [d10:2]"]);
    const won = await grab([9, 2]);
    expect(read(won, playerOf("Ada"))[0]).toMatch("(bad) Goon wins 15 vs 8");
    expect(read(won, GM)[0]).toMatch("(good) Success 15 vs 8");
  });

  test("gives each victim of a blast a row, leads a dodge with its own total, and counts nobody hidden", async () => {
    const table = refereed({
      ruleset: "red",
      fighters: {
        Ada: { at: [0, 0], player: true, stats: { dex: 8 }, gear: ["Grenade (Armor-Piercing)"] },
        Slow: { at: [20, 0] },
        Quick: { at: [20, 2], stats: { ref: 8 }, system: { defence: "dodge" } },
        Lurker: { at: [22, 0] },
      },
    });
    Object.assign(table.fighter("Lurker"), { hidden: true });
    const item = table.fighter("Ada").items[0].id;
    let { card } = await table.act(
      { actor: "Ada", action: "attack", item, point: { x: 20, y: 0 } },
      { dice: [9, 10, 9, 1, 1, 2, 2, 3, 3] },
    );
    if (card.parts[0].prompt)
      ({ card } = await table.answer(card, card.parts[0].prompt.questions[0].fallback));
    expect(read(card, playerOf("Ada"))).toEqual([
      expect.stringMatching(/Hit 17 vs 15 \[d10:9\] \| 12 damage/),
      expect.stringMatching(/^Quick \| \(bad\) Dodged 25 vs 17/),
      "Slow | Takes the hit",
      "1 of 2 hit · 12 damage in all",
    ]);
    expect(read(card, GM).at(-1)).toBe("2 of 3 hit · 24 damage in all");
  });

  test("counts a thrower among the victims of their own blast, and keeps its damage out of their row", async () => {
    const Ada = { at: [0, 0], player: true, stats: { dex: 8, ref: 8 }, system: { defence: "dodge" } };
    const fighters = { Ada: { ...Ada, gear: ["Grenade (Armor-Piercing)"] }, Slow: { at: [4, 0] } };
    const table = refereed({ ruleset: "red", fighters });
    const order = {
      actor: "Ada",
      action: "attack",
      item: table.fighter("Ada").items[0].id,
      point: { x: 2, y: 0 },
    };
    const { card } = await table.act(order, { dice: [9, 10, 9, 1, 1, 2, 2, 3, 3] });
    expect(read((await table.answer(card, ["Ada", "Slow"])).card, playerOf("Ada"))).toEqual([
      expect.stringMatching(/Hit .* 12 damage/),
      expect.stringMatching(/^Ada \| [^|]*Dodged[^|]*\| Exploding 10!$/),
      "Slow | Takes the hit",
      "1 of 2 hit · 12 damage in all",
    ]);
  });

  test.each(["choke", "throw"])(
    "shows a player the damage of their %s, and not the NPC's HP",
    async (action) => {
      const table = refereed(RANGE);
      await table.act({ actor: "Ada", action: "grab", targets: ["Goon"], range: 1 }, { dice: [9, 2] });
      const [row] = read((await table.act({ actor: "Ada", action })).card, playerOf("Ada"));
      expect(row).toContain(`${table.fighter("Ada").system.stats.body} damage`);
      expect(row).not.toContain("HP");
    },
  );

  test("shows a driver their own car's damage, and nobody an empty car's", async () => {
    const Car = { from: "Compact Groundcar" };
    const fighters = { ...RANGE.fighters, Bo: { player: true, in: "Car", driving: true }, Car, Parked: Car };
    const table = refereed({ ruleset: "red", fighters });
    const seen = async (car) =>
      read((await table.act(shot("Ada", car), { dice: [5, 5, 5, 5] })).card, playerOf("Bo"))[0];
    expect(await seen("Car")).toMatch("SDP 50 → 35");
    expect(await seen("Parked")).not.toMatch("SDP");
  });

  test.each(RULESETS)("in $id, gives every die its size and loses no line", async (ruleset) => {
    const random = chooser(7);
    const table = refereed(sampleFight(ruleset), { roll: (sides) => random.number(1, sides) });
    const sizes = [];
    for (let i = 0; i < 150; i++) {
      const order = randomOrder(table.arena, random.pick([...table.arena.fighters.values()]), random);
      const { card } = order ? await table.send({ kind: "act", orders: [order], appeal: true }) : {};
      for (const part of card ? withRolls(card).parts : []) {
        const { rows, bookkeeping } = faceOf(part, card.cast);
        const shown = [...rows.flatMap(({ lines }) => lines), ...bookkeeping];
        expect(shown).toEqual(
          expect.arrayContaining(part.lines.filter(({ kind, struck }) => kind !== "sum" && !struck)),
        );
        sizes.push(
          ...shown.flatMap(({ rolls = [] }) => rolls.flatMap(({ dice }) => dice.map(({ sides }) => sides))),
        );
      }
    }
    expect(sizes.length).toBeGreaterThan(0);
    expect(sizes).not.toContain(undefined);
  });
});

test("what was paid stays quiet while a card waits for dice", async () => {
  const { card } = await refereed(RANGE).act(shot("Ada", "Quick"));
  const { bookkeeping } = faceOf({ ...card.parts[0], prompt: null, wanted: { sides: 10 } }, card.cast);
  expect(bookkeeping.map(({ label }) => say(label ?? ""))).toContain("Heavy Pistol rounds");
});

test("a volley's quiet line has each shooter once", async () => {
  const orders = [shot("Ada", "Goon"), shot("Ada", "Goon"), shot("Bo", "Goon")];
  const { card } = await refereed(RANGE).send({ kind: "act", orders }, { dice: [1, 5, 1, 5, 1, 5] });
  const faces = card.parts.map((part) => faceOf(part, card.cast));
  expect(bookkeepingOf(faces, say).filter((each) => each.includes("→"))).toEqual([
    "Ada: Heavy Pistol rounds 8 → 6",
    "Bo: Heavy Pistol rounds 8 → 7",
  ]);
});

test.each(RULESETS)("in $id, players read the damage that the GM deals to an NPC", async (ruleset) => {
  const table = refereed(sampleFight(ruleset), { roll: () => 2 });
  const { card } = await table.act({ actor: "Fighter 3", action: "damage", choices: { amount: 1 } });
  expect(read(card, playerOf("Fighter 1")).join()).toMatch(/1 (damage|S\.D\.C)/);
});

test("a volley's total leaves out a blow that is struck back", () => {
  const part = (about) => ({ order: { actor: "Goon" }, lines: [{ about, damage: 2 }] });
  expect(say(totalOf([part("Goon"), part("Ada")], 0))).toBe("1 of 2 hit · 2 damage in all");
});

test.each([{}, { location: "torso" }])("Xyberpunk tells of a wound before its saves: %j", async (where) => {
  const table = refereed({ ruleset: "xyberpunk", fighters: { Ada: {} } }, { roll: () => 10 });
  const { card } = await table.act({ actor: "Ada", action: "damage", choices: { amount: 8, ...where } });
  expect(read(card, GM).join()).toMatch(/Wounds 0 → .*Stun save failed/);
});

test("a volley's total is of the harm, and not of what the defences cost", () => {
  const change = (label, before, after) => ({ kind: "change", about: "Ada", label, before, after });
  const part = (actions, armor) => ({
    order: { actor: "Goon" },
    lines: [change("Actions", actions, actions - 1), { damage: 5 }, change("Armor", armor, armor - 5)],
  });
  expect(overallChanges({ parts: [part(4, 40), part(3, 35)] })).toEqual([change("Armor", 40, 30)]);
});

test("a question is open to its fighter's owner and the GM, and a turn with only secrets is blank for players", async () => {
  const { card } = await refereed(RANGE).act(shot("Ada", "Quick"));
  expect([GM, playerOf("Quick"), playerOf("Ada")].map((viewer) => asksOf(card, viewer))).toEqual([
    true,
    true,
    false,
  ]);

  const turnOf = (id) => {
    const lines = [{ kind: "change", label: "AP", before: 0, after: 2, about: id, secret: id }];
    const cast = [{ id, name: id, player: id === "Ada", hidden: false }];
    return { ...card, cast, parts: [{ ...card.parts[0], order: null, prompt: null, lines }] };
  };
  expect(["Goon", "Ada"].map((id) => isBlankFor(turnOf(id), playerOf("Ada")))).toEqual([true, false]);
});

test("an appeal names the action, the weapon and the target", async () => {
  const table = refereed(RANGE);
  await table.tracker(table.arena.startFight(["Goon", "Ada"]));
  const { text } = await table.send(
    { kind: "act", orders: [shot("Ada", "Goon")], appeal: true },
    { by: "Ada" },
  );
  expect(text).toBe("Attack with Heavy Pistol. Target: Goon.\nIt is not Ada’s turn.");
});
