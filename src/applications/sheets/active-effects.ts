import { say } from "../../foundry/words.ts";
import { icon, text } from "../../rules/core/text.ts";
import { confirm } from "../dialogs.ts";

type Owner = Actor.Implementation | Item.Implementation;

/** One row of `parts/effects`. */
export interface EffectView {
  readonly uuid: string;
  readonly name: string;
  readonly img: string | null;
  readonly on: boolean;
  /** The item that gives it. */
  readonly source: string | undefined;
}

export function effectViews(owner: Owner): EffectView[] {
  return effectsOf(owner).map(({ uuid, name, img, disabled, parent }) => ({
    uuid,
    name,
    img,
    on: !disabled,
    source: parent === owner ? undefined : parent?.name,
  }));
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
