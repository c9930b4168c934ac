import { say } from "../../foundry/words.ts";
import { distanceBetween } from "../../rules/core/situation.ts";
import { METRES_PER_FOOT } from "../../rules/core/space.ts";
import { signed, text } from "../../rules/core/text.ts";
import { formOf, type FormView } from "../forms/field-view.ts";
import { problemsIn, type Problem } from "../forms/problems.ts";
import type { ButtonView } from "../offers/buttons.ts";
import { editableOf } from "./document-form.ts";
import type { SheetKit } from "./sheet-kit.ts";
import type { Link } from "./sheet-rules.ts";
import type { TagView } from "./views.ts";
import { gauge, type GaugeView } from "./gauge.ts";

interface TurnView {
  readonly mine: boolean;
  readonly canEnd: boolean;
  readonly parts: readonly { readonly label: string; readonly left: string; readonly spent: boolean }[];
}

interface StateView {
  readonly state: TagView;
  readonly conditions: readonly string[];
  readonly penalties: readonly string[];
}

/** What every ruleset's sheet can show without asking: the shared parts draw on these. */
export interface CommonContext extends StateView {
  readonly ruleset: string;
  readonly hp: GaugeView;
  readonly turn: TurnView | null;
  readonly target: string;
  readonly targeting: boolean;
  readonly actions: readonly ButtonView[];
  readonly links: readonly Link[];
  readonly more: readonly ButtonView[];
  readonly gm: readonly ButtonView[];
  readonly form: FormView;
  readonly search: string;
}

export function commonContext(kit: SheetKit): CommonContext {
  const { actor, ruleset, vitals, sheet } = kit;
  const hp = Number(kit.draft("hp.value"));
  const problems = sheet.editing ? actorProblems(kit) : [];
  return {
    ruleset: ruleset.id,
    hp: gauge(hp, vitals.maxHp),
    ...stateView(kit),
    turn: turnView(kit),
    target: targetLine(kit),
    targeting: kit.targets.length > 0,
    actions: kit.buttons(({ group }) => group === "action"),
    links: [...(kit.layouts.ownLinks?.(kit.fighter) ?? []), ...targetLinks(kit)].map((link) => ({
      ...link,
      label: say(link.label),
    })),
    more: kit.buttons(({ group }) => group === "more"),
    gm: kit.buttons(({ group }) => group === "gm"),
    form: formOf(editableOf(actor), { ruleset: ruleset.id, prefix: sheet.id, named: true, problems }),
    search: sheet.search,
  };
}

/** A wound state is named once, with its penalty if it has one. */
function stateView({ ruleset, fighter, vitals }: SheetKit): StateView {
  const state = say(vitals.label);
  const penalties = vitals.penalties
    .filter(({ value }) => value !== 0)
    .map(({ label, value }) => ({ name: say(label), label: `${say(label)} ${signed(value)}` }));
  const own = penalties.find(({ name }) => name === state);
  return {
    state: { label: own?.label ?? state, tone: vitals.tone },
    conditions: fighter.statuses
      .filter((id) => id in ruleset.statuses && !ruleset.marks.includes(id) && id !== vitals.woundState)
      .map((id) => say(text(`status.${id}`)))
      .filter((name) => name !== state),
    penalties: penalties.filter((each) => each !== own).map(({ label }) => label),
  };
}

function turnView({ actor, ruleset, fighter, situation }: SheetKit): TurnView | null {
  if (!situation.fight) return null;
  const mine = situation.fight.current === fighter.id;
  const { parts } = ruleset.budget(fighter, situation);
  return {
    mine,
    canEnd: mine && actor.isOwner,
    parts: parts.map((part) => ({ ...part, label: say(part.label), left: say(part.left) })),
  };
}

function targetLinks({ actor, layouts, fighter, targets: [target, ...others] }: SheetKit): Link[] {
  if (!target || others.length > 0 || target.id === fighter.id || !actor.isOwner) return [];
  return layouts.targetLinks?.(fighter, target) ?? [];
}

function actorProblems({ ruleset, layouts, fighter }: SheetKit): Problem[] {
  return [
    ...problemsIn(ruleset.actors[fighter.type] ?? {}, fighter.system, fighter.system),
    ...(layouts.actorProblems?.(fighter) ?? []),
  ];
}

function targetLine({ targets, situation, fighter, ruleset }: SheetKit): string {
  const [target, ...others] = targets;
  if (!target) return say(text("sheet.noTarget"));
  const metres =
    others.length > 0 || target.id === fighter.id ? null : distanceBetween(situation, fighter, target);
  const names = targets.map(({ name }) => name);
  if (metres === null) return say(text("sheet.targets", { names }));
  const [key, distance] =
    ruleset.units === "feet"
      ? ["sheet.targetFeet", metres / METRES_PER_FOOT]
      : ["sheet.targetMetres", metres];
  return say(text(key, { names, distance: Math.round(distance * 10) / 10 }));
}
