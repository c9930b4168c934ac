import type { Input, Offer } from "../../core/offer.ts";
import type { Option } from "../../core/outcome.ts";
import { text } from "../../core/text.ts";
import { rolesOf } from "../derive/roles.ts";
import {
  BODYSCULPT,
  courseOf,
  therapiesFor,
  THERAPY,
  type TherapyKind,
} from "../features/cyberware/therapy.ts";
import {
  billFor,
  HOSPITAL,
  isForRent,
  LIFESTYLE,
  monthlyBills,
  PAY_BILLS,
  PLANS,
  servicesFor,
  type Plan,
} from "../features/downtime/bills.ts";
import { HUSTLE } from "../features/downtime/hustle.ts";
import type { Character, RedSituation } from "../model/types.ts";
import { flagInput, numberInput, offer, oneInput } from "./inputs.ts";

const ASKS = { targets: [], ask: true };

export function billOffers(character: Character, situation: RedSituation): Offer[] {
  const homes = servicesFor(situation, "housing")
    .filter(({ system }) => system.purchase > 0)
    .map(({ name, system }) => priced(system.key, name, system.purchase));
  return [
    offer(PAY_BILLS, "action", {
      targets: [],
      glyph: "file-invoice-dollar",
      detail: text("red.card.eurobucks", { amount: monthlyBills(character) }),
    }),
    offer(LIFESTYLE, "action", {
      ...ASKS,
      label: text("red.life.change"),
      inputs: PLANS.map((plan) => planInput(character, situation, plan)),
    }),
    offer(LIFESTYLE, "action", {
      ...ASKS,
      label: text("red.life.buyHome"),
      hint: text("red.life.buyHomeTip"),
      choices: { buyHome: true },
      inputs: [{ ...oneInput("housing", homes), label: text("red.bill.housing") }],
    }),
  ];
}

/** What one character can do with their own time and money. */
export function downtimeOffers(character: Character, situation: RedSituation): Offer[] {
  const roles = rolesOf(character).map(({ role }) => ({ id: role, label: text(`red.role.${role}`) }));
  const therapies = therapiesFor(character);
  return [
    offer(HUSTLE, "action", { ...ASKS, glyph: "briefcase", inputs: [oneInput("role", roles)] }),
    offer(THERAPY, "action", {
      targets: [],
      ask: therapies.length > 0,
      glyph: "brain",
      inputs: [therapyInput(situation, therapies, "cost")],
    }),
    offer(HOSPITAL, "action", {
      ...ASKS,
      glyph: "hospital",
      inputs: [numberInput("dvs", { max: 99 }), numberInput("nights", { initial: 0 })],
    }),
    offer(BODYSCULPT, "action", { ...ASKS, inputs: [flagInput("exotic")] }),
  ];
}

export function therapyInput(
  situation: RedSituation,
  kinds: readonly TherapyKind[],
  price: "cost" | "materials",
): Input<"kind"> {
  const options = kinds.map((kind) => {
    const { name, system } = courseOf(situation, kind);
    return priced(kind, name, system[price]);
  });
  return { ...oneInput("kind", options), label: text("red.action.therapy") };
}

/** The first option keeps the present plan, which may be a home that is owned or one that was typed in. */
function planInput(character: Character, situation: RedSituation, plan: Plan): Input<Plan> {
  const { name } = character.system.lifestyle.bills[plan];
  const none = text("red.life.none");
  const options = [
    { id: "", label: text("red.life.keep", { name: name || none }) },
    ...servicesFor(situation, plan)
      .filter((service) => service.name !== name)
      .map((service) =>
        isForRent(character, service)
          ? priced(service.system.key, service.name, billFor(character, service).cost)
          : { id: service.system.key, label: text("red.life.notForRent", { name: service.name }) },
      ),
    ...(name ? [{ id: "none", label: none }] : []),
  ];
  return { ...oneInput(plan, options), label: text(`red.bill.${plan}`) };
}

function priced(id: string, name: string, price: number): Option {
  return { id, label: text("red.life.priced", { name, price }) };
}
