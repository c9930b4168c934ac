import fc from "fast-check";
import { readFileSync } from "node:fs";
import { runInNewContext } from "node:vm";
import * as v from "valibot";
import { expect, test } from "vitest";
import { actorData } from "../../src/import/documents.ts";
import { read } from "../../src/import/read.ts";
import { summaryOf } from "../../src/import/summary.ts";
import { mapValues } from "../../src/rules/core/data.ts";
import { schemaOf } from "../../src/rules/core/helpers/shape-schema.ts";
import { chromeTree } from "../../src/rules/red/derive/chrome-tree.ts";
import { ledgerOf } from "../../src/rules/red/derive/ledger.ts";
import { RED } from "../../src/rules/red/index.ts";
import { say } from "../../tools/cli/wording.ts";
import { CAMPAIGN, chrome, holding, idOf, owned } from "./campaign.ts";
import { coreActor } from "./samples.ts";
import { context, imported, item, one, refusalOf } from "./support.ts";

const SCHEMAS = mapValues({ ...RED.actors, ...RED.items }, schemaOf);

function documentsIn(file) {
  const reading = read(typeof file === "string" ? file : JSON.stringify(file), context);
  const people = reading.fighters.map(({ fighter, ...rest }) => ({
    kind: "Actor",
    document: fighter,
    ...rest,
  }));
  return { ...reading, all: [...people, ...reading.others] };
}

const moved = documentsIn(CAMPAIGN);
const arrival = (name) => moved.all.find(({ document }) => document.name === name);
const named = (name) => arrival(name).document;
const [marrow, suture, latch, gravel] = imported(CAMPAIGN).fighters;

test("worked case 20: three implants, the eye carried; 39/56, EMP 3", () => {
  expect(marrow).toMatchObject({
    chrome: ["Neural Link", "Interface Plugs", "Techhair"],
    goods: { Cybereye: 1 },
    humanity: 39,
    maxHumanity: 56,
    stats: { emp: 3 },
  });
  const link = chromeTree(marrow).sites.find(({ holder }) => holder?.name === "Neural Link");
  expect(link.pieces).toMatchObject([{ name: "Interface Plugs", system: { implant: { host: link.id } } }]);
});

test("every role comes with its points, the active one first", () => {
  expect(marrow.system).toMatchObject({
    role: "solo",
    otherRoles: [{ role: "tech", rank: 1 }],
    awareness: { threatDetection: 4 },
    maker: { field: 1, upgrade: 1, invention: 0 },
  });
  expect(suture.system.medicine).toEqual({ surgery: 1, pharmaceuticals: 3, cryosystem: 0 });
  expect(suture.skills).toMatchObject({ Surgery: 5 });
});

test("ledgers, a lifepath, a lifestyle and clothing are the real things", () => {
  expect(marrow).toMatchObject({ money: 340, ip: 60 });
  expect(ledgerOf(marrow, "money")).toMatchObject([
    { amount: 500, balance: 500, time: null },
    { amount: -160, balance: 340, reason: "wealth decreased by 160 to 340: Noodles & rent" },
  ]);
  expect(ledgerOf(marrow, "ip")).toMatchObject([{ amount: 0, reason: "PM augmenté de 60" }]);
  expect(marrow.system).toMatchObject({
    lifepath: { hairstyle: "Shaved & inked\nRenée cuts it" },
    lifestyle: { bills: { housing: { name: "Cargo Container", cost: 1000 } }, fashion: "Oilskins" },
  });
  expect(item(marrow, "Sou'wester").system).toMatchObject({
    garment: "hat",
    style: "nomadLeathers",
    worn: true,
  });
  expect(item(suture, "Disposable Cell Phone").system).toMatchObject({
    key: "disposable-phone",
    quantity: 3,
  });
});

test("implanted armor is one item, and a flesh limb leaves only its contents", () => {
  expect(suture).toMatchObject({
    chrome: ["Subdermal Armor", "Bone Saw"],
    sp: { head: 11, body: 9 },
    maxHumanity: 26,
  });
  expect(suture.items).toHaveLength(3);
  expect(item(suture, "Bone Saw").system.implant).toMatchObject({
    host: "flesh",
    lossDice: 1,
    lossHalved: true,
  });
  expect(chromeTree(suture).loose).toEqual([]);
});

test("each option stays in its own foundation, and pieces that hold each other are in nobody", () => {
  const eye = (name, ...list) =>
    chrome(name, "cyberEye", [7, "2d6"], {
      isFoundational: true,
      installedItems: { slots: 3, list: list.map(idOf) },
    });
  const items = [eye("Left"), eye("Right", "Lens"), eye("Lens"), eye("Egg", "Hen"), eye("Hen", "Egg")];
  const npc = one(coreActor({ items, system: holding("Left", "Right") }));
  const sites = chromeTree(npc).sites.filter(({ holder }) => holder);
  expect(sites.map(({ holder, pieces }) => [holder.name, pieces.length])).toEqual([
    ["Left", 0],
    ["Right", 1],
  ]);
  expect(npc.chrome).toEqual(["Left", "Right", "Lens"]);
});

test("a deck comes plugged in, with its programs, hardware and ICE switched off", () => {
  const deck = item(latch, "Cyberdeck (Excellent)");
  expect(deck.system).toMatchObject({ key: "excellent-cyberdeck", slots: 9, plugged: true });
  expect(latch.items.filter(({ system }) => system.host === deck.id)).toMatchObject([
    { type: "program", system: { key: "sword", netEffects: [{ amount: "3d6" }, { amount: "2d6" }] } },
    { type: "blackIce", system: { programClass: "antiProgram", on: false, rez: { value: 20, max: 20 } } },
    { type: "program", system: { netEffects: [{ kind: "boost", amount: "3", on: ["backdoor"] }] } },
    { type: "hardware", system: { feature: "lock" } },
  ]);
  expect(item(latch, "Worm").system.host).toBe("");
});

test("Black ICE and Demons become items, and an architecture an actor", () => {
  expect(named("Lamprey")).toMatchObject({
    type: "blackIce",
    system: {
      per: 5,
      spd: 3,
      atk: 7,
      def: 1,
      rez: { value: 18 },
      netEffects: [{ kind: "brain", amount: "2d6" }],
    },
  });
  expect(named("Harbourmaster").system).toMatchObject({ interface: 5, netActions: 3, combatNumber: 13 });
  const { system, items } = named("Crane Control");
  expect(system.floors.map(({ parent, kind, dv }) => `${parent} ${kind} ${dv}`)).toEqual([
    " password 8",
    "1 ice 0",
    "2 file 8",
    "2 node 8",
  ]);
  expect(items).toMatchObject([{ name: "Wisp", system: { floor: "2" } }]);
});

test("a vehicle becomes an actor with its upgrades, for the same player", () => {
  const { document, origin } = arrival("Compact Groundcar (Gravel)");
  expect(document.system).toMatchObject({ hp: { value: 70, max: 70 }, sp: 13, seats: 4, topSpeed: 161 });
  expect([document.items.length, gravel.items.length]).toEqual([2, 0]);
  expect(origin).toMatchObject({ folder: idOf("The Crew"), owners: [{ name: "Player 4", level: 3 }] });
});

test("a container takes its settings from its token, and a token with its own stock is another", () => {
  expect(named("Night Stall").system).toMatchObject({
    use: "shop",
    money: 900,
    shop: {
      endless: true,
      buys: true,
      rates: [
        { type: "drug", percent: 0 },
        { type: "weapon", percent: 40 },
      ],
    },
  });
  expect(named("Crate")).toMatchObject({
    system: { use: "loot" },
    items: [{ name: "Heavy Pistol" }, { name: "Rope" }],
  });
});

test("ids, pictures, token art and folders are kept", () => {
  const { document, origin } = arrival("Marrow");
  expect(origin).toMatchObject({ id: idOf("Marrow"), shared: 2 });
  expect(actorData(document, origin)).toMatchObject({
    img: "worlds/low-tide/Marrow.webp",
    prototypeToken: { actorLink: true, texture: { src: "worlds/low-tide/Marrow-token.png" } },
  });
  expect(item(marrow, "Heavy Pistol")).toMatchObject({
    id: idOf("Heavy Pistol"),
    img: expect.stringContaining("flatline"),
  });
  expect(moved.folders.slice(0, 2)).toMatchObject([
    { name: "Opposition" },
    { name: "Dock Gangs", parent: idOf("Opposition") },
  ]);
});

test("a homebrew item never replaces the pack's item that it was modelled on", () => {
  expect(arrival("Rivet Gun")).toMatchObject({
    document: { img: "worlds/low-tide/rivets.png", system: { key: "", damage: "4d6" } },
    origin: { folder: idOf("Homebrew") },
  });
});

test("an item exported alone brings what was installed in it", () => {
  const cprInstallTree = [chrome("Targeting Scope", "cyberEye", [3, "1d6"])];
  const more = {
    _id: null,
    _stats: { exportSource: { uuid: `Item.${idOf("old")}` } },
    flags: { "cyberpunk-red-core": { cprInstallTree } },
  };
  const { all } = documentsIn({
    ...chrome("Cybereye", "cyberEye", [7, "2d6"], holding("Targeting Scope")),
    ...more,
  });
  expect(all).toMatchObject([
    { origin: { id: idOf("old") } },
    { document: { system: { key: "targeting-scope" } } },
  ]);
});

test("one report says what came, what was changed and what was left", () => {
  const { came, changed, left } = mapValues(summaryOf(moved.all, moved), (lines) => lines.map(say));
  expect(came).toContain("4 characters: Marrow, Suture, Latch, Gravel");
  expect(came.at(-1)).toContain("worlds/low-tide");
  expect(changed).toContain("Marrow: Its maximum Humanity was 60, and its EMP and implants make that 56.");
  expect(left).toEqual([
    expect.stringContaining("Knots"),
    expect.stringContaining("1 installed item that is not in the file"),
  ]);
});

test("a STAT that is not a number is marked as a guess, and listed", () => {
  const [{ guessed, remarks }] = documentsIn(coreActor({ stats: { ref: "N/A" } })).fighters;
  expect([guessed, remarks.map(say)]).toEqual([
    ["stat.ref"],
    ['Its REF is "N/A", which is not a number. It has 0.'],
  ]);
});

test("whatever is wrong in a campaign's file, Foundry could take all that is read", () => {
  const value = fc.oneof(
    fc.jsonValue({ maxDepth: 1 }),
    fc.constantFrom(
      "container",
      "vehicle",
      "cyberware",
      "program",
      "netarch",
      -3,
      1e21,
      idOf("Opposition"),
      idOf("Dock Gangs"),
    ),
  );
  const isSound = (swaps) => {
    const swapped = new Map(swaps);
    let count = 0;
    const file = JSON.stringify(CAMPAIGN, (key, old) =>
      key !== "" && swapped.has(++count) ? swapped.get(count) : old,
    );
    refusalOf(() => {
      const { all, folders } = documentsIn(file);
      for (const { document, origin } of all) {
        const items = document.items ?? [];
        for (const each of [document, ...items]) v.parse(SCHEMAS[each.type], each.system);
        const ids = items.map(({ id }) => id);
        expect([...ids, origin.id ?? idOf("")].filter((id) => !/^[a-z\d]{16}$/i.test(id))).toEqual([]);
        expect(new Set(ids).size).toBe(ids.length);
      }
      for (const [i, { parent }] of folders.entries())
        expect(folders.findIndex(({ id }) => id === parent)).toBeLessThan(i);
    });
  };
  fc.assert(fc.property(fc.array(fc.tuple(fc.nat(1000), value), { maxLength: 20 }), isSound), {
    seed: 16,
    numRuns: process.env.FLATLINE_LONG ? 4000 : 60,
  });
});

test.each([
  [
    "V11 and V12, where the saving function is a global",
    (save) => ({ foundry: { utils: {} }, saveDataToFile: save }),
  ],
  ["V13 and V14, where it is in foundry.utils", (save) => ({ foundry: { utils: { saveDataToFile: save } } })],
])("the manual's macro saves a file that gives the whole campaign in %s", (_, globals) => {
  const [, macro] = /```js\n([^`]+)```/.exec(readFileSync("docs/importing.md", "utf8"));
  // As in Foundry, a collection has `map` and `filter`, and a document's own fields are not its source.
  const collection = (sources, fields = () => ({})) => {
    const documents = sources.map((source) => ({
      id: source._id,
      name: source.name,
      type: source.type,
      ...fields(source),
      toObject: () => source,
    }));
    return { map: (each) => documents.map(each), filter: (each) => documents.filter(each) };
  };
  const tokens = (scene) => [...scene.tokens, { actorId: "deleted" }, { actorId: idOf("Docker") }];
  const actorOf = ({ actorId }) => ({ actor: CAMPAIGN.actors.find(({ _id }) => _id === actorId) ?? null });
  const users = [...CAMPAIGN.users, { _id: idOf("the GM"), name: "Gamemaster", role: 4 }];
  const game = {
    world: { id: "low-tide" },
    actors: collection(CAMPAIGN.actors),
    items: collection(CAMPAIGN.items),
    folders: collection(CAMPAIGN.folders),
    users: collection(users, ({ role }) => ({ isGM: role === 4 })),
    scenes: collection(CAMPAIGN.scenes, (scene) => ({ tokens: collection(tokens(scene), actorOf) })),
  };
  const saved = [];
  runInNewContext(macro, { game, ...globals((...file) => saved.push(file)) });
  expect(saved).toEqual([[expect.any(String), "application/json", "low-tide-campaign.json"]]);
  expect(JSON.parse(saved[0][0])).toEqual(JSON.parse(JSON.stringify(CAMPAIGN)));
});

test("that system's names for stock items find ours", () => {
  const items = [
    owned("armor", "Bullet Proof Shield", { isShield: true, shieldHitPoints: { max: 10 } }),
    owned("ammo", "Paintball (Acid)", { variety: "paintball", type: "acid" }),
    chrome("Implanted Linear Frame ∑ (Sigma)", "borgware", [14, "4d6"]),
    owned("weapon", "Kendachi Mono-Three", { weaponType: "vHeavyMelee" }),
  ];
  expect(one(coreActor({ items })).items.map(({ system }) => system.key)).toEqual([
    "bulletproof-shield",
    "paintball-acid",
    "implanted-linear-frame-sigma",
    "mono-three",
  ]);
});

test("a file may hold items alone, but not another system's", () => {
  expect(documentsIn([owned("drug", "Fizz", { amount: 2 })]).all).toMatchObject([
    { document: { type: "drug" } },
  ]);
  expect(refusalOf(() => imported({ name: "Axe", type: "weapon", system: { damage: {} } }))).toContain(
    "Axe is not",
  );
});
