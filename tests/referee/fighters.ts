import { clumsyTable } from "../support/clumsy-table.ts";

const pistol = { stats: { ref: 6 }, skills: { Handgun: 6 }, gear: ["Heavy Pistol"], player: true };

/** Two shooters at base 12, an armored NPC, and a player who is quick enough to be asked about a dodge. */
export const RANGE = {
  ruleset: "red",
  fighters: {
    Ada: pistol,
    Bo: pistol,
    Goon: { gear: ["Light Armorjack (Body)"] },
    Quick: { stats: { ref: 8 }, gear: ["Light Armorjack (Body)"], player: true, system: { defence: "ask" } },
  },
};

/** A pistol shot at DV 13. */
export const shot = (actor, target, more = {}) => ({
  actor,
  action: "attack",
  item: "Heavy Pistol",
  targets: [target],
  range: 5,
  choices: {},
  ...more,
});

export function condition({ fighter }, id) {
  const { system, items } = fighter(id);
  const armor = items.find(({ type }) => type === "armor").system;
  return { hp: system.hp.value, sp: armor.sp.body - armor.ablation.body };
}

export const rounds = ({ fighter }, id) =>
  fighter(id).items.find(({ type }) => type === "weapon").system.loaded;

/** The ids of the first question's options: to dodge, and to take the shot. */
export function defences(card) {
  const ids = card.parts[0].prompt.questions[0].options.map(({ id }) => id);
  return { dodge: "dodge", stand: ids.find((id) => id !== "dodge") };
}

export const hp = ({ fighter }, id) => fighter(id).system.hp.value;

/** A combat that has just begun, with the fighters in the order given. */
export async function begun(ruleset, fighters, dice) {
  const ordered = Object.entries(fighters).map(([name, spec], i) => [name, { initiative: 20 - i, ...spec }]);
  const table = clumsyTable({ ruleset, fighters: Object.fromEntries(ordered) }, dice);
  await table.begin();
  return table;
}
