import type { PersonModel } from "../../data/red/person.ts";
import { text } from "../../rules/core/text.ts";
import { abilityBonus, soloRank } from "../../rules/red/derive/awareness.ts";
import { humanityOf, luckOf, profileOf, type Profile } from "../../rules/red/derive/profile.ts";
import { skillLines } from "../../rules/red/derive/skills.ts";
import { ABILITIES } from "../../rules/red/model/actors.ts";
import { LOCATIONS } from "../../rules/red/model/items.ts";
import { STATS } from "../../rules/red/model/skills.ts";
import { isPerson, type Person, type Red } from "../../rules/red/model/types.ts";
import type { SheetKit } from "../sheets/sheet-kit.ts";
import { ailmentRows, gearRows, weaponRows } from "./rows.ts";

/** A character's or a mook's sheet. A character's builds only the page that is showing. */
export function personView(kit: SheetKit<Red>): object {
  const { fighter: person } = kit;
  if (!isPerson(person)) return {};
  const profile = profileOf(person, kit.situation.rules);
  const system = kit.published(person);
  const showing = (tab: string): boolean => person.type === "mook" || kit.sheet.tab === tab;
  const { role, rank, reputation } = person.system;
  return {
    subtitle: role !== "none" && kit.say(text("red.sheet.role", { role: text(`red.role.${role}`), rank })),
    ...vitalsView(kit, person, system),
    stats: statsView(kit, person, system),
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

function vitalsView(kit: SheetKit<Red>, person: Person, system: PersonModel): object {
  const { seriousBelow, sp, fullSp, woundState, deathSaveUnder, vitals } = system;
  const label = kit.say(text("red.sheet.seriousBelow", { hp: seriousBelow }));
  return {
    thresholds: [{ percent: (100 * seriousBelow) / vitals.maxHp, label }],
    armor: LOCATIONS.map((location) => {
      const [now, whole] = [sp[location], fullSp[location]];
      return { label: kit.say(text(`red.sheet.sp.${location}`)), now, whole: now < whole && whole };
    }),
    luck: person.type === "character" && luckOf(person),
    deathSave: woundState === "mortally" && { under: deathSaveUnder },
  };
}

function statsView(kit: SheetKit<Red>, person: Person, { effectiveStats }: PersonModel): object[] {
  return STATS.map((stat) => {
    const [value, base] = [effectiveStats[stat], person.system.stats[stat]];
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
