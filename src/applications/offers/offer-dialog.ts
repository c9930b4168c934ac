import type { ActOptions } from "../../documents/act-options.ts";
import { say } from "../../foundry/words.ts";
import { LIMITS } from "../../referee/request.ts";
import type { Input, Offer } from "../../rules/core/offer.ts";
import type { Choices, Order } from "../../rules/core/order.ts";
import type { Ruleset } from "../../rules/core/ruleset.ts";
import { METRES_PER_FOOT } from "../../rules/core/space.ts";
import { text, type Text } from "../../rules/core/text.ts";
import { ask, typed } from "../dialogs.ts";
import type { OptionView } from "../forms/field-view.ts";

interface Asking {
  readonly ruleset: Ruleset | undefined;
  /** Whose or what's action it is, for the title. */
  readonly subject: string;
  /** Why the range has to be typed, when that is the reason for asking. */
  readonly missing?: Text;
  /** An earlier range and modifier to start from. */
  readonly earlier?: Pick<Order, "range" | "modifiers">;
}

/** One input of `dialogs/offer`. A number also carries its bounds. */
interface InputView {
  readonly kind: Input["kind"];
  readonly name: string;
  readonly label: string;
  readonly value: Choices[string] | undefined;
  readonly options: readonly OptionView[];
}

/** Asks for an offer's inputs, modifier and range. Null means that the user backed out. */
export async function askAbout(
  offer: Omit<Offer, "action" | "group">,
  { ruleset, subject, missing, earlier }: Asking,
): Promise<ActOptions | null> {
  const { inputs = [], takes = [] } = offer;
  const [unit, metres] = ruleset?.units === "feet" ? ["offer.feet", METRES_PER_FOOT] : ["offer.metres", 1];
  const form = await ask({
    title: `${subject}: ${say(offer.label)}`,
    template: "dialogs/offer",
    yes: offer.label,
    context: {
      message: say(missing ?? offer.hint ?? ""),
      inputs: inputs.map((input) => inputView(input, offer.choices?.[input.name])),
      modifier: takes.includes("modifier") && { label: "", ...earlier?.modifiers?.[0] },
      range: takes.includes("range") && {
        label: say(text(unit)),
        needed: !!missing,
        value: earlier?.range && Number((earlier.range / metres).toFixed(2)),
      },
      longest: LIMITS.textLength,
    },
  });
  if (!form) return null;

  const [value, range] = [Number(typed(form, "modifier")), typed(form, "range")];
  return {
    choices: Object.fromEntries(inputs.map((input) => [input.name, answerTo(input, form)])),
    ...(value !== 0 && { modifiers: [{ label: typed(form, "modifierLabel"), value }] }),
    ...(range !== "" && { range: Number(range) * metres }),
  };
}

function inputView(input: Input, preset: Choices[string] | undefined): InputView {
  const value = preset ?? ("initial" in input ? input.initial : undefined);
  const options = "options" in input ? input.options : [];
  const picked: readonly unknown[] = [value].flat();
  return {
    ...input,
    name: `choice.${input.name}`,
    label: say(input.label),
    value,
    options: options.map(({ id, label }) => ({ id, label: say(label), selected: picked.includes(id) })),
  };
}

function answerTo({ kind, name }: Input, form: FormData): Choices[string] {
  const field = `choice.${name}`;
  if (kind === "flag") return form.has(field);
  if (kind === "many") return form.getAll(field).filter((pick) => typeof pick === "string");
  const answer = typed(form, field);
  return kind === "number" && answer !== "" ? Number(answer) : answer;
}
