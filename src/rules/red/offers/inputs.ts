import { offerOf, type Action, type OfferDetails } from "../../core/action.ts";
import type { ChoiceReaders } from "../../core/choices.ts";
import { optionOf } from "../../core/helpers/lookup.ts";
import type { Input, Offer } from "../../core/offer.ts";
import type { Option } from "../../core/outcome.ts";
import { signed, text } from "../../core/text.ts";
import { FACULTIES, SITUATIONS, type ROLL_CHOICES } from "../mechanics/checks.ts";
import { has } from "../derive/effects.ts";
import { luckOf, type Profile } from "../derive/profile.ts";
import { JOBS } from "../model/campaign.ts";
import type { RedFighter, RedSituation } from "../model/types.ts";

/** Whose offers are being listed, and whom their user has targeted if it is one other fighter. */
export interface View {
  readonly actor: Profile;
  readonly situation: RedSituation;
  readonly target: RedFighter | null;
}

type RollChoice = keyof typeof ROLL_CHOICES;

export interface RollDialog<Name extends string = never> extends Pick<Offer, "takes"> {
  readonly inputs: readonly Input<Name | RollChoice>[];
}

export function offer<C extends ChoiceReaders>(
  action: Action<unknown, unknown, C>,
  group: Offer["group"],
  details?: NoInfer<OfferDetails<C>>,
): Offer {
  const { id } = action;
  return offerOf(action, { group, label: text(`red.action.${id}`), hint: text(`red.tip.${id}`) }, details);
}

export function flagInput<Name extends string>(name: Name, initial = false): Input<Name> {
  return { kind: "flag", name, label: text(`red.input.${name}`), initial };
}

export function numberInput<Name extends string>(
  name: Name,
  bounds: { readonly initial?: number; readonly min?: number; readonly max?: number } = {},
): Input<Name> {
  return { kind: "number", name, label: text(`red.input.${name}`), min: 0, ...bounds };
}

export function textInput<Name extends string>(name: Name, initial?: string): Input<Name> {
  return { kind: "text", name, label: text(`red.input.${name}`), initial };
}

export function oneInput<Name extends string>(
  name: Name,
  options: readonly Option[],
  initial = options[0]?.id,
): Input<Name> {
  return { kind: "one", name, label: text(`red.input.${name}`), options, initial };
}

/** It starts at the job that the recruit already has. */
export function jobInput(recruit: RedFighter | null): Input<"job"> {
  const jobs = JOBS.slice(1).map((id) => ({ id, label: text(`red.job.${id}`) }));
  const own = recruit?.type === "mook" && recruit.system.job !== "none" ? recruit.system.job : undefined;
  return oneInput("job", jobs, own);
}

export function itemOptions(items: readonly { readonly id: string; readonly name: string }[]): Option[] {
  return items.map(optionOf);
}

export function luckInputs({ person }: Profile): Input<"luck">[] {
  const { value } = luckOf(person);
  return value > 0 ? [numberInput("luck", { initial: 0, max: value })] : [];
}

/** What Shift asks of any roll, after the action's own inputs. */
export function rolled<Name extends string = never>(actor: Profile, ...own: Input<Name>[]): RollDialog<Name> {
  return rollDialog(actor, own, (id) => id !== "intoMelee");
}

/** The same for an attack, which alone can be fired into a melee. */
export function rolledToHit<Name extends string>(actor: Profile, ...own: Input<Name>[]): RollDialog<Name> {
  return rollDialog(actor, own, () => true);
}

function rollDialog<Name extends string>(
  actor: Profile,
  own: readonly Input<Name>[],
  applies: (situation: string) => boolean,
): RollDialog<Name> {
  const situations = [...SITUATIONS]
    .filter(([id]) => applies(id))
    .map(([id, value]) => ({
      id,
      label: text("red.valued", { label: text(`red.situation.${id}`), value: signed(value) }),
    }));
  const hindered = FACULTIES.filter((faculty) => has(actor.effects, faculty)).map((id) => ({
    id,
    label: text(`red.faculty.${id}`),
  }));
  const inputs: Input<Name | RollChoice>[] = [
    ...own,
    ...luckInputs(actor),
    { kind: "many", name: "situation", label: text("red.input.situation"), options: situations },
  ];
  if (hindered.length > 0)
    inputs.push({ kind: "many", name: "uses", label: text("red.input.uses"), options: hindered });
  return { inputs, takes: ["modifier"] };
}
