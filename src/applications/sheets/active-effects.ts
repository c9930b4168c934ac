import { changesOf, type EffectChange } from "../../foundry/generation.ts";
import { say } from "../../foundry/words.ts";
import type { Shape } from "../../rules/core/shape.ts";
import { icon, text } from "../../rules/core/text.ts";
import { confirm } from "../dialogs.ts";
import { labelOf } from "../forms/field-view.ts";
import { changeInWords, changeProblem, fieldIn, pathOf } from "./effect-changes.ts";

type Owner = Actor.Implementation | Item.Implementation;

/** One row of `parts/effects`. */
export interface EffectView {
  readonly uuid: string;
  readonly name: string;
  readonly img: string | null;
  readonly on: boolean;
  /** What it changes, and the item that gives it. */
  readonly facts: readonly string[];
  readonly problems: readonly string[];
}

export function effectViews(owner: Owner): EffectView[] {
  const shapes = shapesChangedBy(owner);
  return effectsOf(owner).map((effect) => {
    const { uuid, name, img, disabled, parent } = effect;
    const changes = changesOf(effect).filter(({ key }) => key);
    const facts = changes.map((change) => say(changeInWords(change, labelFor(change, shapes, owner))));
    return {
      uuid,
      name,
      img,
      on: !disabled,
      facts: parent && parent !== owner ? [...facts, parent.name] : facts,
      problems: changes
        .flatMap((change) => changeProblem(change, shapes, actorOf(owner)?.stored) ?? [])
        .map((each) => say(each)),
    };
  });
}

function actorOf(owner: Owner): Actor.Implementation | null {
  return owner instanceof Actor ? owner : owner.actor;
}

/** An item's effects change whoever carries it, and that may be any of its ruleset's actors until someone does. */
function shapesChangedBy(owner: Owner): Shape[] {
  const actor = actorOf(owner);
  const shapes = Object.entries(owner.ruleset?.actors ?? {});
  return shapes.filter(([type]) => !actor || type === actor.type).map(([, shape]) => shape);
}

/** "REF" says enough alone, but "Maximum" needs its group's name too. */
function labelFor(change: EffectChange, shapes: readonly Shape[], { ruleset }: Owner): string {
  const path = pathOf(change) ?? "";
  const field = fieldIn(shapes, path);
  const label = field && ruleset && labelOf(field, ruleset.id, path);
  if (!label) return change.key;
  const groupPath = path.split(".").slice(0, -1).join(".");
  const parent = field.label ? undefined : fieldIn(shapes, groupPath);
  const group = parent && labelOf(parent, ruleset.id, groupPath);
  return group ? say(text("effects.inGroup", { group, label })) : label;
}

/** Does what a button of `parts/effects` says. */
export async function editEffects(owner: Owner, button: HTMLElement): Promise<void> {
  const { editEffect: edit, uuid } = button.dataset;
  const effect =
    edit === "add" ? await addEffect(owner) : effectsOf(owner).find((each) => each.uuid === uuid);
  if (!effect) return;
  if (edit === "switch") {
    await effect.update({ disabled: !effect.disabled });
  } else if (edit === "delete") {
    const message = text("sheet.reallyDelete", {
      item: effect.name,
      name: effect.parent?.name ?? owner.name,
    });
    if (await confirm({ title: effect.name, message, yes: text("sheet.delete") })) await effect.delete();
  } else if (effect.sheet instanceof foundry.applications.api.ApplicationV2) {
    await effect.sheet.render({ force: true });
  }
}

/** A token's status icons are Active Effects too, but the sheet's header names those. */
function effectsOf(owner: Owner): ActiveEffect.Implementation[] {
  const all = owner instanceof Actor ? [...owner.allApplicableEffects()] : [...owner.effects];
  return all.filter(({ id }) => !CONFIG.statusEffects.some(({ _id }) => _id === id));
}

async function addEffect(parent: Owner): Promise<ActiveEffect.Implementation | undefined> {
  const data = { name: say(text("effects.new")), img: icon("perspective-dice-six-faces-random") };
  return ActiveEffect.implementation.create(data, { parent });
}
