import { coreActor } from "./samples.ts";

// An invented campaign for four players, as the manual's macro saves it.

export const idOf = (name) =>
  name
    .replace(/[^a-z\d]/gi, "")
    .padEnd(16, "0")
    .slice(-16);
export const owned = (type, name, system = {}, more = {}) => ({
  _id: idOf(name),
  type,
  name,
  img: `systems/cyberpunk-red-core/icons/${type}.svg`,
  system: { price: { market: 100 }, ...system },
  ...more,
});
export const holding = (...names) => ({ installedItems: { list: names.map(idOf) } });
export const chrome = (name, type, [fixed, roll], more = {}) =>
  owned("cyberware", name, { type, humanityLoss: { static: fixed, roll }, ...more });

const role = (name, rank, points = {}) =>
  owned("role", name, { rank, abilities: Object.entries(points).map(([name, rank]) => ({ name, rank })) });
const skill = (name, stat, level) => owned("skill", name, { stat, level });
const folder = (name, type, parent?) => ({
  _id: idOf(name),
  name,
  type,
  folder: parent ? idOf(parent) : null,
});

const PISTOL = {
  weaponType: "heavyPistol",
  weaponSkill: "Handgun",
  damage: "3d6",
  rof: 2,
  handsReq: 1,
  isRanged: true,
  dvTable: "DV Pistol",
  equipped: "equipped",
  magazine: { value: 8, max: 8 },
};

function player(name, user, { system = {}, ...more }) {
  return coreActor({
    _id: idOf(name),
    name,
    type: "character",
    img: `worlds/low-tide/${name}.webp`,
    folder: idOf("The Crew"),
    ownership: { default: 2, [idOf(user)]: 3, [idOf("the GM")]: 3 },
    prototypeToken: {
      name,
      actorLink: true,
      disposition: 1,
      texture: { src: `worlds/low-tide/${name}-token.png` },
    },
    system: { derivedStats: { hp: { value: 35, max: 35 } }, ...system },
    ...more,
  });
}

const MARROW = player("Marrow", "Player 1", {
  stats: { emp: { value: 3, max: 6 } },
  system: {
    derivedStats: { hp: { value: 35, max: 35 }, humanity: { value: 39, max: 60 } },
    roleInfo: { activeRole: "Solo" },
    ...holding("Neural Link", "Fashionware"),
    wealth: {
      value: 340,
      transactions: [
        ["wealth increased by 500 to 500", "Dock job - GM"],
        ["wealth decreased by 160 to 340", "Noodles & rent"],
      ],
    },
    improvementPoints: { value: 60, transactions: [["PM augmenté de 60", ""]] },
    lifepath: { hairStyle: "<p>Shaved &amp; inked</p><p>Ren&eacute;e cuts it</p>" },
    lifestyle: {
      housing: { description: "Cargo Container", cost: 1000 },
      fashion: { desription: "Oilskins" },
    },
  },
  items: [
    role("Tech", 1, { "Field Expertise": 1, "Upgrade Expertise": 1 }),
    role("Solo", 4, { "Threat Detection": 4 }),
    skill("Handgun", "ref", 5),
    owned("weapon", "Heavy Pistol", PISTOL),
    chrome("Neural Link", "neuralWare", [7, "2d6"], { isFoundational: true, ...holding("Interface Plugs") }),
    chrome("Interface Plugs", "neuralWare", [7, "2d6"]),
    chrome("Fashionware", "fashionware", [0, "0"], { core: true, ...holding("Techhair") }),
    chrome("Techhair", "fashionware", [0, "0"]),
    chrome("Cybereye", "cyberEye", [7, "2d6"], { isFoundational: true, isInstalled: true }),
    owned("clothing", "Sou'wester", {
      type: "hats",
      style: "nomadLeathers",
      equipped: "equipped",
      amount: 1,
    }),
  ],
});

const SUTURE = player("Suture", "Player 2", {
  system: holding("External", "Meat Arm", "Lost Piece"),
  items: [
    role("Medtech", 4, { Surgery: 1, "Surgery Skill": 9, "Medical Tech (Pharmaceuticals)": 3 }),
    chrome("External", "cyberwareExternal", [0, "0"], { core: true, ...holding("Subdermal Armor") }),
    chrome("Subdermal Armor", "cyberwareExternal", [14, "4d6"]),
    owned(
      "armor",
      "Subdermal Armor",
      {
        equipped: "equipped",
        isHeadLocation: true,
        isBodyLocation: true,
        headLocation: { sp: 11, ablation: 0 },
        bodyLocation: { sp: 11, ablation: 2 },
      },
      { _id: idOf("its armor") },
    ),
    chrome("Meat Arm", "cyberArm", [0, "0"], { isFoundational: true, ...holding("Bone Saw") }),
    chrome("Bone Saw", "cyberArm", [2, "1d3"], { isWeapon: true, weaponType: "medMelee", damage: "2d6" }),
    owned("gear", "Disposable Cell Phone", { amount: 3, equipped: "carried" }),
  ],
});

const LATCH = player("Latch", "Player 3", {
  items: [
    role("Netrunner", 5),
    owned("cyberdeck", "Cyberdeck (Excellent)", {
      equipped: "equipped",
      installedItems: { slots: 9, list: ["Sword", "Killer", "Crowbar", "DNA Lock"].map(idOf) },
    }),
    owned("program", "Sword", { class: "antiprogramattacker", atk: 1, rez: 0 }),
    owned("program", "Killer", { class: "blackice", size: 2, isRezzed: true, rez: { value: 3, max: 20 } }),
    owned(
      "program",
      "Crowbar",
      { class: "booster" },
      { effects: [{ changes: [{ key: "bonuses.backdoor", value: "3" }] }] },
    ),
    owned("program", "Worm", { class: "booster" }),
    owned("itemUpgrade", "DNA Lock", { type: "cyberdeck", size: 2 }),
  ],
});

const GRAVEL = player("Gravel", "Player 4", {
  items: [
    role("Nomad", 4),
    owned("vehicle", "Compact Groundcar", {
      sdp: 50,
      seats: 4,
      speedCombat: 20,
      speedNarrative: "100 MPH / 161 KPH",
      ...holding("Heavy Chassis", "Armored Chassis"),
    }),
    owned("itemUpgrade", "Heavy Chassis", {
      type: "vehicle",
      modifiers: { sdp: { type: "modifier", value: 20 } },
    }),
    owned("itemUpgrade", "Armored Chassis", { type: "vehicle" }),
  ],
});

const DOCKER = coreActor({
  _id: idOf("Docker"),
  name: "Docker",
  folder: idOf("Dock Gangs"),
  system: { derivedStats: { hp: { value: 30, max: 30 } } },
  prototypeToken: { width: 1, height: 1, randomImg: true, texture: { src: "worlds/low-tide/docker-*.png" } },
  items: [
    owned("armor", "Kevlar® (Body)", { equipped: "equipped", isBodyLocation: true, bodyLocation: { sp: 7 } }),
  ],
});

const STALL = {
  _id: idOf("Night Stall"),
  name: "Night Stall",
  type: "container",
  system: {
    wealth: { value: 900 },
    vendor: {
      itemTypes: { weapon: { isPurchasing: true, purchasePercentage: 40 }, drug: { isPurchasing: false } },
    },
  },
  items: [owned("weapon", "Heavy Pistol", PISTOL), chrome("Cybereye", "cyberEye", [7, "2d6"])],
};

const flags = (settings) => ({ flags: { "cyberpunk-red-core": settings } });
const floor = (number, branch, content, more = {}) => ({
  floor: String(number),
  branch,
  content: `CPR.netArchitecture.floor.options.${content}`,
  dv: "8",
  ...more,
});

export const CAMPAIGN = {
  actors: [
    MARROW,
    SUTURE,
    LATCH,
    GRAVEL,
    DOCKER,
    STALL,
    {
      _id: idOf("Lamprey"),
      name: "Lamprey",
      type: "blackIce",
      system: {
        class: "antipersonnel",
        stats: { per: 5, spd: 3, atk: 7, def: 1, rez: { value: 4, max: 18 } },
        notes: "<p>Does 2d6 to the brain.</p>",
      },
    },
    {
      _id: idOf("Harbourmaster"),
      name: "Harbourmaster",
      type: "demon",
      system: { stats: { rez: { max: 22 }, interface: 5, actions: 3, combatNumber: 13 } },
    },
  ],
  items: [
    owned(
      "weapon",
      "Rivet Gun",
      { ...PISTOL, damage: "4d6" },
      { folder: idOf("Homebrew"), img: "worlds/low-tide/rivets.png" },
    ),
    owned("skill", "Knots", { stat: "tech" }),
    owned("netarch", "Crane Control", {
      floors: [
        floor(1, "a", "password"),
        floor(2, "a", "blackice", { blackice: "CPR.netArchitecture.floor.options.blackIce.wisp", dv: "N/A" }),
        floor(3, "a", "controlnode"),
        floor(3, "b", "file"),
      ],
    }),
  ],
  folders: [
    folder("Dock Gangs", "Actor", "Opposition"),
    folder("Opposition", "Actor"),
    folder("The Crew", "Actor"),
    folder("Homebrew", "Item"),
  ],
  users: [1, 2, 3, 4].map((number) => ({ _id: idOf(`Player ${number}`), name: `Player ${number}` })),
  scenes: [
    {
      tokens: [
        {
          actorId: STALL._id,
          delta: flags({ "container-type": "shop", "players-sell": true, "infinite-stock": true }),
        },
        {
          _id: idOf("Crate"),
          name: "Crate",
          actorId: STALL._id,
          ...flags({ "container-type": "loot", "items-free": true }),
          delta: { items: [{ _id: idOf("Cybereye"), _tombstone: true }, owned("gear", "Rope")] },
        },
      ],
    },
  ],
};
