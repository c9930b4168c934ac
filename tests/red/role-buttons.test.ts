import { expect, test } from "vitest";
import { objection } from "../../src/rules/core/engine/attempt.ts";
import { profileOf } from "../../src/rules/red/derive/profile.ts";
import { waresOf } from "../../src/rules/red/features/trade/prices.ts";
import { RED } from "../../src/rules/red/index.ts";
import { timeTaken } from "../../src/rules/red/mechanics/work-time.ts";
import { billOffers, downtimeOffers } from "../../src/rules/red/offers/life.ts";
import { rolled, rolledToHit } from "../../src/rules/red/offers/inputs.ts";
import { rolePageOffers } from "../../src/rules/red/offers/roles.ts";
import { makerOffers, projectOffers } from "../../src/rules/red/offers/specialists.ts";
import { buyOffers } from "../../src/rules/red/offers/trade.ts";
import { say } from "../support/scenario.ts";
import { body, red } from "./support.ts";

const viewOf = ({ arena, fighter }) => ({
  actor: profileOf(fighter("A"), arena.rules),
  situation: arena,
  target: null,
});
const optionsOf = ({ inputs }) => inputs[0].options.map(({ id }) => id);

const tech = (gear = []) =>
  red({ A: { roles: { Tech: 4 }, money: 5000, gear, system: { maker: { upgrade: 4, fabrication: 4 } } } });

test("every upgrade that is offered can be started", () => {
  const game = tech(["Shotgun", "Heavy Pistol", body(11), "Rope", "Cyberarm"]);
  game.do("startProject", "", { kind: "upgrade", item: "Rope", upgrade: "invented", days: 0 });
  const orders = makerOffers(viewOf(game))
    .filter(({ choices }) => choices?.kind === "upgrade")
    .flatMap((offer) =>
      optionsOf(offer).map((goods) => ({ ...offer, actor: "A", choices: { ...offer.choices, goods } })),
    );
  expect(orders.length).toBeGreaterThan(10);
  expect(orders.flatMap((order) => objection(RED, game.arena, order) ?? [])).toEqual([]);
});

test("of two projects with one name, each has its own buttons", () => {
  const game = tech();
  for (const days of [1, 0]) game.do("startProject", "", { goods: "Assault Rifle", days });
  const { system } = game.fighter("A");
  const [, drop] = projectOffers(viewOf(game), system.projects[1], 2);
  game.do("dropProject", "", drop.choices);
  expect(system.projects.map(({ worked }) => worked)).toEqual([24 * 60]);
});

test("only therapy that can help is offered", () => {
  const therapy = (humanity) => {
    const { arena, fighter } = red({ A: { humanity } });
    return downtimeOffers(fighter("A"), arena).find(({ action }) => action === "therapy");
  };
  expect(optionsOf(therapy(40))).toEqual(["standard", "extreme"]);
  expect(therapy(60).ask).toBe(false);
});

test("a vehicle that is in the motor pool is not offered again", () => {
  const game = red({ A: { roles: { Nomad: 4 } } });
  game.do("motorPool", "", { add: "Roadbike" });
  const [add] = rolePageOffers(viewOf(game), { role: "nomad", rank: 4 });
  expect(optionsOf(add)).toContain("jetski");
  expect(optionsOf(add)).not.toContain("roadbike");
});

test("the company takes over an Exec's Trauma Team bill at rank 6", () => {
  const game = red({ A: { roles: { Exec: 5 }, ip: 360 } });
  game.do("lifestyle", "", { traumaTeam: "Trauma Team Silver", food: "Kibble" });
  game.do("improve", "", { role: "exec" });
  expect(game.fighter("A").system.lifestyle.bills).toMatchObject({
    traumaTeam: { name: "Trauma Team Silver", cost: 0 },
    food: { cost: 100 },
  });
});

test.each([
  ["Trauma Team Silver", 2, 300],
  ["Trauma Team Executive", 2, 800],
  ["Trauma Team Executive", 0, 1000],
])("with %s, treatment at DV 15 and %i nights leave %i of 1,000 eb", (traumaTeam, nights, left) => {
  const game = red({ A: { money: 1000 } });
  game.do("lifestyle", "", { traumaTeam });
  game.do("hospital", "", { dvs: ["15"], nights });
  expect(game.report("A").money).toBe(left);
});

test("a Fixer who gets a sixth free can buy six guns at once", () => {
  const game = red({ A: { money: 500, system: { deal: "oneFree" } } });
  const pistol = waresOf(game.arena, null).find(({ item }) => item.name === "Heavy Pistol");
  const [several] = buyOffers(pistol, null, true);
  expect(several.inputs.map(({ name }) => name)).toEqual(["quantity"]);
  game.do("buy", "", { ...several.choices, quantity: 6 });
  expect(game.report("A")).toMatchObject({ money: 0, goods: { "Heavy Pistol": 6 } });
});

test("a home that has no rent is not listed as free, except for the Exec who is given it", () => {
  const homes = (roles) => {
    const { arena, fighter } = red({ A: { roles } });
    const { inputs } = billOffers(fighter("A"), arena).find(({ action }) => action === "lifestyle");
    return inputs.find(({ name }) => name === "housing").options.map(({ label }) => say(label));
  };
  expect(homes({ Solo: 4 })).toEqual(
    expect.arrayContaining(["Corporate Conapt (not for rent)", "Penthouse (15,000 eb)"]),
  );
  expect(homes({ Exec: 4 })).toContain("Corporate Conapt (0 eb)");
});

test("Hire starts at the recruit's own job", () => {
  const game = red({ A: { roles: { Exec: 4 } }, B: { type: "mook", system: { job: "driver" } } });
  const [hire] = rolePageOffers({ ...viewOf(game), target: game.fighter("B") }, { role: "exec", rank: 4 });
  expect(hire.inputs[0].initial).toBe("driver");
});

test("only an attack asks about firing into a melee", () => {
  const { actor } = viewOf(tech());
  const situations = ({ inputs }) => optionsOf({ inputs: inputs.filter(({ name }) => name === "situation") });
  expect(situations(rolledToHit(actor))).toContain("intoMelee");
  expect(situations(rolled(actor))).not.toContain("intoMelee");
});

test("a project of less than a day is told in hours", () => {
  const start = (goods) => tech().do("startProject", "", { goods, days: 0 }).text;
  expect(start("Rope")).toMatch("takes 1 hour.");
  expect(start("Assault Rifle")).toMatch("takes 7 days.");
});

test("a job of a day or more is told in days", () => {
  expect([4, 168].map((hours) => say(timeTaken(hours)))).toEqual(["Hours of work: 4.", "Days of work: 7."]);
});
