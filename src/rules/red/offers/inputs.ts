import { optionOf } from "../../core/helpers/lookup.ts";
import type { Input, Offer } from "../../core/offer.ts";
import type { Option } from "../../core/outcome.ts";
import { signed, text } from "../../core/text.ts";
import { FACULTIES, SITUATIONS } from "../mechanics/checks.ts";
import { has } from "../derive/effects.ts";
import { luckOf, type Profile } from "../derive/profile.ts";
import type { RedFighter, RedSituation } from "../model/types.ts";

/** Whose offers are being listed, and whom their user has targeted if it is one other fighter. */
export interface View {
  readonly actor: Profile;
  readonly situation: RedSituation;
  readonly target: RedFighter | null;
}

export function offer(action: string, group: Offer["group"], more: Partial<Offer> = {}): Offer {
  return { action, group, label: text(`red.action.${action}`), hint: text(`red.tip.${action}`), ...more };
}

export function flagInput(name: string, initial = false): Input {
  return { kind: "flag", name, label: text(`red.input.${name}`), initial };
}

export function numberInput(
  name: string,
  bounds: { readonly initial?: number; readonly min?: number; readonly max?: number } = {},
): Input {
  return { kind: "number", name, label: text(`red.input.${name}`), min: 0, ...bounds };
}

export function textInput(name: string, initial?: string): Input {
  return { kind: "text", name, label: text(`red.input.${name}`), initial };
}

export function oneInput(name: string, options: readonly Option[], initial = options[0]?.id): Input {
  return { kind: "one", name, label: text(`red.input.${name}`), options, initial };
}

export function itemOptions(items: readonly { readonly id: string; readonly name: string }[]): Option[] {
  return items.map(optionOf);
}

export function luckInputs({ person }: Profile): Input[] {
  const { value } = luckOf(person);
  return value > 0 ? [numberInput("luck", { initial: 0, max: value })] : [];
}

/** What Shift asks of any roll, after the action's own inputs. */
export function rolled(actor: Profile, ...own: Input[]): Pick<Offer, "inputs" | "takes"> {
  const situations = [...SITUATIONS].map(([id, value]) => ({
    id,
    label: text("red.valued", { label: text(`red.situation.${id}`), value: signed(value) }),
  }));
  const hindered = FACULTIES.filter((faculty) => has(actor.effects, faculty)).map((id) => ({
    id,
    label: text(`red.faculty.${id}`),
  }));
  const inputs: Input[] = [
    ...own,
    ...luckInputs(actor),
    { kind: "many", name: "situation", label: text("red.input.situation"), options: situations },
  ];
  if (hindered.length > 0)
    inputs.push({ kind: "many", name: "uses", label: text("red.input.uses"), options: hindered });
  return { inputs, takes: ["modifier"] };
}
