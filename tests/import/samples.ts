// Invented NPCs, in the shapes that people bring.

export const PDF = `INt ▶ rEf ▶ dEX ▶ tECh ▶ CooL 5 8 (6) 7 (5) 3 6
5 — 6 (4) 8 2
▶ HiT PoinTs ▶ SeriOsly wOUnded ▶ Deth saVE 45 23 8
Weapons
Excellent Quality Heavy SMG 3d6
Wolvers 3d6
Armor: H Armorjack®
Head 13 SP
Body 13 SP
Weapons
Wolvers 3d6
▶ SkiLL BAses Athletics 10 (8), Autofire 13
(11), Con-
centration 9, Evasion 12 (10), Handgun
14 (12), Interface 2, Local Expert (The
Stacks) 8, Melee
Weapon 13 (11), Knife Juggling 9
▶ CybErware & SpeciAl EQuipment Heavy Pistol Ammo x80, Grafted Muscle and Bone Lace, Signal
Jammer, Teargas Grenade x2`;

export const FAN_TABLE = `| Tunnel Scout | **HP** | 30 |
| N/A | **DS** | 5 |
| STATS |
| COM\\# | 11 | INIT | 7 | COOL | 4 | MOVE | 7 |
| SKILL BASES |
| Stealth 12 ⦁ Evasion 10 |
| ATTACKS |
| WEAPONS | ROF | DMG |
| PQ SMG | ROF 1 | 2d6 |
| EQ Machete | 2 | 2d6 |
| ARMOR (HEAD/BODY) |
| TYPE | BASIC SP | MELEE SP |
| Kevlar / Light Armorjack | 7/11 | 4/6 |
| GEAR & CYBERWARE |
| Flare x3 ⦁ Flashbang Grenade x1 |`;

export const GENERATED = `Stats:          Conditions:
    [4] INT         HP: 28/35 (Seriously Wounded: 18)
    [7] REF         Can evade bullets: False
    [6] DEX
    [4] WILL
    [6] BODY

Skills:
    Fighting                        Ranged_Weapon
        [6(DEX)+3=9] Brawling           [7(REF)+4=11] Handgun
        [6(DEX)+2=8] MeleeWeapon

Armor:                                           Ranged weapons:
    Head: Leathers [20eb (everyday), SP=4/4]         [12] Doorbell (Heavy Pistol) [500eb (expensive), excellent, Damage=3d6, ROF=2, Mag=/14 ()]
    Body: Kevlar [50eb (costly), SP=5/7]         Melee weapons:
                                                     [9] Brawling [Damage=2d6, ROF=2]`;

export const ROSTER = `NPC,Qty,Reflexes,Hit Points,SP (Head),SP (Body),Weapon,Dmg,To Hit,Dodge,Notes
Pier Rat,3,5,20,0,4,Light Melee Weapon,1d6,8,7,
Zoë “Tick” Dubé,1,8,40,11,12,Assault Rifle,5d6+1,15,12,"Owes money, and knows it"`;

export const coreItem = (type, name, system = {}, more = {}) => ({ _id: name, type, name, system, ...more });

export function coreActor({ type = "mook", stats = {}, system = {}, items = [], ...more } = {}) {
  const all = {
    int: 4,
    ref: 7,
    dex: 5,
    tech: 3,
    cool: 4,
    will: 4,
    luck: 0,
    move: 5,
    body: 6,
    emp: 3,
    ...stats,
  };
  return {
    name: "Crane Operator",
    type,
    items,
    system: {
      stats: Object.fromEntries(
        Object.entries(all).map(([stat, value]) => [stat, value?.max === undefined ? { value } : value]),
      ),
      derivedStats: { hp: { value: 30, max: 38 }, seriouslyWounded: 3 },
      ...system,
    },
    ...more,
  };
}

export const CORE = coreActor({
  stats: { dex: null, cool: "5" },
  system: { information: { notes: "<p>Hums.</p>" }, externalData: { currentArmorBody: { value: 99 } } },
  items: [
    coreItem("skill", "Shooting", { level: 9, stat: "cool" }),
    coreItem("skill", "Dance", { level: 0, stat: "dex", core: true }),
    coreItem("weapon", "Old Rifle (Poor)", {
      weaponType: "assaultRifle",
      weaponSkill: "Shooting",
      damage: "5d6-1",
      isRanged: true,
      dvTable: "DV Assault Rifle (Autofire)",
      equipped: "equipped",
      fireModes: { autoFire: 4, suppressiveFire: true },
      magazine: { value: 9, max: 25, ammoData: { uuid: "Actor.a.Item.Tracers" } },
    }),
    coreItem("ammo", "Tracers", { amount: "12", variety: "rifle", type: "incendiary" }),
    coreItem("armor", "Apron", {
      equipped: "equipped",
      isBodyLocation: true,
      bodyLocation: { sp: 15, ablation: 4 },
      penalty: -4,
    }),
    coreItem("armor", "Hard Hat", { equipped: "owned", isHeadLocation: true, headLocation: { sp: 7 } }),
    coreItem("program", "Lullaby", { rez: 7 }),
    coreItem("cyberware", "Slots", { core: true, damage: "1d6" }),
  ],
});
