import { say, typeLabel } from "../../../foundry/words.ts";
import { text } from "../../../rules/core/text.ts";
import { confirm } from "../../dialogs.ts";
import { draftFor, saveDraft } from "./draft.ts";

const PACK = "flatline.red-ready-made";
const BLANK_PORTRAIT = "icons/svg/mystery-man.svg";

export interface ReadyMadeView {
  readonly id: string | null;
  readonly name: string;
  readonly img: string | null;
  readonly role: string;
  readonly about: string;
}

/** Each is a character whose making stands at its last step, with the starting gear still in the basket. */
export async function readyMades(): Promise<Actor.Implementation[]> {
  const documents = (await game.packs.get(PACK)?.getDocuments()) ?? [];
  return documents.flatMap((document) => (document instanceof Actor.implementation ? document : []));
}

export function readyMadeViews(samples: readonly Actor.Implementation[]): ReadyMadeView[] {
  return samples
    .map((sample) => {
      const { role, notes } = draftFor(sample).system;
      const about = new DOMParser().parseFromString(notes, "text/html").body.textContent ?? "";
      return {
        id: sample.id,
        name: sample.name,
        img: sample.img,
        role: say(text(`red.role.${role}`)),
        about,
      };
    })
    .sort((a, b) => a.role.localeCompare(b.role));
}

/** Starts a character afresh from a ready-made one. A name, a portrait and notes of their own are kept. */
export async function startFrom(
  actor: Actor.Implementation,
  sample: Actor.Implementation,
  samples: readonly Actor.Implementation[],
): Promise<void> {
  const own = draftFor(actor).system;
  const message = text("red.making.replace", { name: sample.name });
  if (
    own.role !== "none" &&
    !(await confirm({ title: actor.name, message, yes: text("red.making.replaceYes") }))
  )
    return;

  const { role, rank, stats, skills, customSkills, lifepath, creation, ...rest } = draftFor(sample).system;
  const { otherRoles, awareness, maker, medicine, pharmaceuticals, motorPool } = rest;
  const borrowedNotes = !own.notes || samples.some(({ stored }) => stored.notes === own.notes);
  await saveDraft(actor, {
    ...{ role, rank, otherRoles, awareness, maker, medicine, pharmaceuticals, motorPool },
    ...{ stats, skills, customSkills, lifepath, notes: borrowedNotes ? rest.notes : own.notes },
    creation: { ...creation, statPoints: own.creation.statPoints },
  });
  await borrowLooks(actor, sample, samples);
}

/** Cards go by a token's name and picture, so those on the map change too. */
async function borrowLooks(
  actor: Actor.Implementation,
  { name, img }: Actor.Implementation,
  samples: readonly Actor.Implementation[],
): Promise<void> {
  // Foundry calls a nameless actor after its type, and numbers any further ones.
  const stockNames = [typeLabel("Actor", actor.type), ...samples.map((sample) => sample.name)];
  const nameless = stockNames.includes(actor.name.replace(/ \(\d+\)$/, ""));
  const faceless = [BLANK_PORTRAIT, ...samples.map((sample) => sample.img)].includes(actor.img);
  if (!nameless && !faceless) return;
  const look = { ...(nameless && { name }), ...(faceless && { texture: { src: img } }) };
  await actor.update({ ...(nameless && { name }), ...(faceless && { img }), prototypeToken: look });
  for (const scene of game.scenes)
    for (const token of scene.tokens.filter((each) => each.actor === actor)) await token.update(look);
}
