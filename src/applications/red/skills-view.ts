import { isList } from "../../rules/core/data.ts";
import { fold, partsOf } from "../../rules/core/helpers/names.ts";
import { totalOf, type Term } from "../../rules/core/sum.ts";
import { signed, text } from "../../rules/core/text.ts";
import { profileOf, type Profile } from "../../rules/red/derive/profile.ts";
import { baseOf, isMartialArt, skillLines, type SkillLine } from "../../rules/red/derive/skills.ts";
import { canCheck, checkTerms } from "../../rules/red/features/skills/skill-check.ts";
import { SKILL_CATEGORIES } from "../../rules/red/model/skill-categories.ts";
import { SKILL_IDS, skillIdOf, STATS } from "../../rules/red/model/skills.ts";
import { isPerson, type Character } from "../../rules/red/model/types.ts";
import { newSkillOffer, raiseSkillOffer } from "../../rules/red/offers/growth.ts";
import { checkOffer, opposedOffer, type Rollable } from "../../rules/red/offers/skills.ts";
import type { ButtonView } from "../offers/buttons.ts";
import type { FigureView } from "../sheets/views.ts";
import { forPerson, ownButtons, type Kit } from "./person-kit.ts";

interface SkillView {
  readonly name: string;
  readonly button: ButtonView;
  /** Set when what will be rolled differs from stat and level. */
  readonly tone: FigureView["tone"];
  readonly trained: boolean;
  readonly favourite: boolean;
  /** Rolls it against the user's target. */
  readonly opposed: ButtonView | undefined;
  /** Buys its next level. */
  readonly raise: ButtonView | undefined;
}

interface SkillGroup {
  readonly id: string;
  readonly title: string;
  readonly skills: readonly SkillView[];
}

interface StatView extends FigureView {
  readonly button: ButtonView;
}

export interface SkillsView {
  readonly stats: readonly StatView[];
  readonly skillGroups: readonly SkillGroup[];
  /** A mook keeps no favourites, since it lists few skills. */
  readonly starred: boolean;
  readonly growth?: { readonly ip: number; readonly buttons: readonly ButtonView[] };
}

const GROUPS = ["favourites", "trained", ...Object.keys(SKILL_CATEGORIES), "own"];

const CATEGORY_OF = new Map<unknown, string>(
  Object.entries(SKILL_CATEGORIES).flatMap(([category, ids]) => ids.map((id) => [id, category] as const)),
);

export function skillsView(kit: Kit, profile: Profile): SkillsView {
  const wanted = fold(kit.sheet.search);
  const all = kit.sheet.editing ? [] : linesOf(profile, { everySkill: wanted !== "" });
  const matches = ({ name, label }: SkillLine): boolean =>
    [label, text(`red.skillCategory.${categoryOf(name)}`)].some((each) =>
      fold(kit.say(each)).includes(wanted),
    );
  const learner = learnerOf(kit, profile);
  return {
    stats: statViews(kit, profile),
    skillGroups: grouped(kit, profile, all.filter(matches), learner),
    growth: learner && { ip: learner.system.ip, buttons: ownButtons(kit, [newSkillOffer()]) },
    starred: profile.person.type === "character",
  };
}

/** Prices show only while there are Improvement Points to spend, and never clutter a fight or the HUD. */
function learnerOf({ situation, sheet }: Kit, { person }: Profile): Character | undefined {
  const shown = sheet.tab === "skills" && !situation.fight;
  return shown && person.type === "character" && person.system.ip > 0 ? person : undefined;
}

/** The favourites are always at hand, and the rest unfolds. */
export const hudSkillsView = forPerson((kit, profile): SkillsView => {
  if (kit.sheet.unfolded.skills) return skillsView(kit, profile);
  const favourites = favouritesOf(kit);
  const lines =
    favourites.length > 0 ? skillLines(profile).filter(({ name }) => favourites.includes(name)) : [];
  return { stats: [], skillGroups: grouped(kit, profile, lines), starred: false };
});

/** A mook lists its own totals, and a search finds the rest. A row with no name yet cannot be rolled. */
function linesOf(profile: Profile, { everySkill }: { readonly everySkill: boolean }): SkillLine[] {
  const own = skillLines(profile).filter(({ name }) => name !== "" && canCheck(profile, name));
  if (!everySkill || profile.person.type !== "mook") return own;
  const others = SKILL_IDS.filter((id) => !own.some(({ name }) => skillIdOf(name) === id)).map((name) => {
    const { label, stat, terms } = baseOf(profile, name);
    return { name, label, stat, level: 0, total: totalOf(terms) };
  });
  return [...own, ...others];
}

function grouped(kit: Kit, profile: Profile, lines: readonly SkillLine[], learner?: Character): SkillGroup[] {
  const favourites = favouritesOf(kit);
  const [target, ...others] = kit.targets;
  const opposable = target && others.length === 0 && isPerson(target) && target.id !== profile.person.id;
  const rival = opposable ? profileOf(target, kit.situation.rules) : undefined;
  const groupOf = ({ name, level }: SkillLine): string => {
    if (favourites.includes(name)) return "favourites";
    return level === null ? "trained" : categoryOf(name);
  };
  const view = (line: SkillLine): SkillView => ({
    name: line.name,
    ...rollView(kit, profile, line, line.total),
    trained: line.level !== 0,
    favourite: favourites.includes(line.name),
    raise: learner && ownButtons(kit, [raiseSkillOffer(learner, line.name)])[0],
    opposed: rival && {
      ...kit.button(opposedOffer(profile, rival, line)),
      label: kit.say(text("red.sheet.versus", { name: rival.person.name })),
    },
  });
  const placed = lines.map((line) => ({ group: groupOf(line), skill: view(line) }));
  return GROUPS.map((id) => ({
    id,
    title: kit.say(text(`red.skillCategory.${id}`)),
    skills: placed
      .flatMap(({ group, skill }) => (group === id ? skill : []))
      .sort((a, b) => a.button.label.localeCompare(b.button.label)),
  })).filter(({ skills }) => skills.length > 0);
}

/** The button shows what will be added to the die, and its tip shows the sum. */
function rollView(
  kit: Kit,
  profile: Profile,
  rollable: Rollable,
  usual: number,
): Pick<SkillView, "button" | "tone"> {
  const terms = checkTerms(profile, rollable.name);
  const total = totalOf(terms);
  const hint = text("red.sheet.rolls", { sum: sumOf(kit, terms) });
  const button = kit.button({ ...checkOffer(profile, kit.situation, rollable), detail: total, hint });
  return { button, tone: toneOf(total, usual) };
}

function statViews(kit: Kit, profile: Profile): StatView[] {
  const { effectiveStats } = kit.published(profile.person);
  return STATS.map((stat) => {
    const [value, base] = [effectiveStats[stat], profile.person.system.stats[stat]];
    const label = kit.say(text(`red.stat.${stat}`));
    const { button } = rollView(kit, profile, { name: stat, label, stat }, base);
    const changed = value === base ? "" : kit.say(text("red.sheet.changedStat", { base }));
    return { label, value, tone: toneOf(value, base), tip: `${changed} ${button.tip}`.trim(), button };
  });
}

function sumOf(kit: Kit, terms: readonly Term[]): string[] {
  return terms
    .filter(({ value }) => value !== 0)
    .map(({ label, value }) => `${kit.say(label)} ${signed(value)}`);
}

function toneOf(value: number, usual: number): FigureView["tone"] {
  if (value === usual) return "";
  return value > usual ? "good" : "bad";
}

function categoryOf(name: string): string {
  return CATEGORY_OF.get(skillIdOf(partsOf(name)[0])) ?? (isMartialArt(name) ? "fighting" : "own");
}

function favouritesOf(kit: Kit): readonly unknown[] {
  const favourites = kit.draft("favouriteSkills");
  return isList(favourites) ? favourites : [];
}
