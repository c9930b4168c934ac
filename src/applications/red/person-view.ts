import { text } from "../../rules/core/text.ts";
import { stoppingPower, wornArmor } from "../../rules/red/derive/armor.ts";
import { abilityBonus, soloRank } from "../../rules/red/derive/awareness.ts";
import {
  deathSavePenalty,
  humanityOf,
  luckOf,
  profileOf,
  seriousThreshold,
  type Profile,
} from "../../rules/red/derive/profile.ts";
import { skillLines } from "../../rules/red/derive/skills.ts";
import { ABILITIES } from "../../rules/red/model/actors.ts";
import { LOCATIONS } from "../../rules/red/model/items.ts";
import { STATS } from "../../rules/red/model/skills.ts";
import { isPerson, type Red } from "../../rules/red/model/types.ts";
import type { SheetKit } from "../sheets/sheet-kit.ts";
import { ailmentRows, gearRows, weaponRows } from "./rows.ts";

/** A character's or a mook's sheet. A character's builds only the page that is showing. */
export function personView(kit: SheetKit<Red>): object {
  const { fighter: person } = kit;
  if (!isPerson(person)) return {};
  const profile = profileOf(person, kit.situation.rules);
  const showing = (tab: string): boolean => person.type === "mook" || kit.sheet.tab === tab;
  const { role, rank, reputation } = person.system;
  return {
    subtitle: role !== "none" && kit.say(text("red.sheet.role", { role: text(`red.role.${role}`), rank })),
    ...vitalsView(kit, profile),
    stats: statsView(kit, profile),
    weapons: showing("fight") && weaponRows(kit, profile),
    ailments: showing("fight") && ailmentRows(kit, person),
    standing: showing("fight") && standingTags(kit, profile),
    awareness: showing("fight") && awarenessView(kit, profile),
    skills: showing("skills") && skillButtons(kit, profile),
    gear: showing("gear") && gearRows(kit, person),
    humanity: humanityOf(person),
    reputation: reputation.cowardice ? -reputation.level : reputation.level,
  };
}

function vitalsView(kit: SheetKit<Red>, profile: Profile): object {
  const { person, maxHp, woundState, stats } = profile;
  const serious = seriousThreshold(maxHp);
  return {
    thresholds: [
      { percent: (100 * serious) / maxHp, label: kit.say(text("red.sheet.seriousBelow", { hp: serious })) },
    ],
    armor: LOCATIONS.map((location) => {
      const [now, whole] = [
        stoppingPower(person, location),
        Math.max(0, ...wornArmor(person).map(({ system }) => system.sp[location])),
      ];
      return { label: kit.say(text(`red.sheet.sp.${location}`)), now, whole: now < whole && whole };
    }),
    luck: person.type === "character" && luckOf(person),
    // A Death Save is made by rolling under BODY, less the penalty.
    deathSave: woundState === "mortally" && { under: stats.body - deathSavePenalty(profile) },
  };
}

function statsView(kit: SheetKit<Red>, { person, stats }: Profile): object[] {
  return STATS.map((stat) => {
    const [value, base] = [stats[stat], person.system.stats[stat]];
    const tone = value === base ? "" : value > base ? "good" : "bad";
    const tip = tone && kit.say(text("red.sheet.changedStat", { base }));
    return { label: kit.say(text(`red.stat.${stat}`)), value, tone, tip };
  });
}

/** Whom they hold, fear or ride with, which nothing else on the sheet names. */
function standingTags(kit: SheetKit<Red>, { person }: Profile): string[] {
  const { grapple, seat, cowedBy } = person.system;
  const ties = [
    [grapple.shield ? "shieldedBy" : "holding", grapple.holding],
    ["heldBy", grapple.heldBy],
    [seat.driving ? "driving" : "riding", seat.vehicle],
  ] as const;
  const tie = (kind: string, name: string): string => kit.say(text(`red.sheet.tie.${kind}`, { name }));
  return [
    ...ties.flatMap(([kind, id]) => {
      const other = kit.situation.fighters.get(id);
      return other ? tie(kind, other.name) : [];
    }),
    ...cowedBy.map(({ name }) => tie("cowedBy", name)),
  ];
}

function awarenessView(kit: SheetKit<Red>, { person }: Profile): object | false {
  if (soloRank(person) === 0) return false;
  const abilities = ABILITIES.filter((ability) => abilityBonus(person, ability) > 0);
  return {
    abilities: abilities.map(
      (ability) => `${kit.say(text(`red.ability.${ability}`))} ${abilityBonus(person, ability)}`,
    ),
  };
}

/** Trained skills first, since they are the ones that get rolled. */
function skillButtons(kit: SheetKit<Red>, profile: Profile): object {
  const check = kit.offers.find(({ action, group }) => action === "check" && group === "sheet");
  const lines = skillLines(profile).map(({ name, label, level, total }) => {
    const offer = {
      ...check,
      action: "check",
      group: "sheet",
      targets: [],
      label,
      detail: total,
      glyph: undefined,
    } as const;
    return { trained: level !== 0, button: kit.button({ ...offer, choices: { skill: name }, ask: false }) };
  });
  const sorted = (trained: boolean): object[] =>
    lines
      .flatMap((line) => (line.trained === trained ? line.button : []))
      .sort((a, b) => a.label.localeCompare(b.label));
  return { trained: sorted(true), untrained: sorted(false) };
}
