import { loadLibrary } from "../../foundry/library.ts";
import { formOf, type FieldView, type FormView } from "../forms/field-view.ts";
import { loadLayouts } from "../ruleset-uis.ts";
import { effectViews, type EffectView } from "./active-effects.ts";
import { editableOf } from "./document-form.ts";
import { itemProblems } from "./item-problems.ts";

interface ItemBody {
  readonly ruleset: string;
  readonly form: FormView;
  /** A table cannot do without its key, so there it comes first. Anywhere else it comes last. */
  readonly key: FieldView | undefined;
  readonly activeEffects: readonly EffectView[];
}

/** What an item's sheet draws beneath its name. */
export async function itemBodyOf(item: Item.Implementation, prefix: string): Promise<ItemBody> {
  const { ruleset, actor } = item;
  if (!ruleset) return { ruleset: "", form: {}, key: undefined, activeEffects: effectViews(item) };
  const [layouts] = await Promise.all([loadLayouts(ruleset), loadLibrary(ruleset)]);
  const problems = itemProblems(ruleset, layouts, item.toGear(), actor?.ruleset && actor.toFighter());
  const all = formOf(editableOf(item), { ruleset: ruleset.id, prefix, named: true, problems });
  const isLast = ([name]: [string, FieldView]): number => Number(layouts.lastFields?.includes(name) ?? false);
  const ordered: FormView = Object.fromEntries(Object.entries(all).sort((a, b) => isLast(a) - isLast(b)));
  const { key, ...rest } = ordered;
  const fields = layouts.tables.includes(item.type) ? { form: ordered, key: undefined } : { form: rest, key };
  return { ruleset: ruleset.id, ...fields, activeEffects: effectViews(item) };
}
