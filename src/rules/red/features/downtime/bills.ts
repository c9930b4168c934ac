import { defineAction } from "../../../core/action.ts";
import { defineChoices, flagChoice, numberChoice, textChoice, textsChoice } from "../../../core/choices.ts";
import { requirePacked } from "../../../core/helpers/lookup.ts";
import { refuse } from "../../../core/refusal.ts";
import { text } from "../../../core/text.ts";
import { findGoods } from "../../derive/goods.ts";
import { lookUp } from "../../derive/lookup.ts";
import type { Profile } from "../../derive/profile.ts";
import { rankIn } from "../../derive/roles.ts";
import { changeMoney, requireCharacter, requireMoney, spendMoney } from "../../mechanics/accounts.ts";
import { takeAction } from "../../mechanics/budget.ts";
import { DAY, MONTH, WEEK_DAYS } from "../../mechanics/clock.ts";
import { BILLS } from "../../model/campaign.ts";
import type { Character, RedItem, RedOrder, RedPlay, RedSituation } from "../../model/types.ts";
import { rollPlain } from "../roles/ability.ts";
import { execPerks } from "../roles/exec.ts";

export const PLANS = ["food", "housing", "traumaTeam"] as const;

export type Plan = (typeof PLANS)[number];

export function monthlyBills({ system }: Pick<Character, "system">): number {
  return BILLS.reduce((sum, bill) => sum + system.lifestyle.bills[bill].cost, 0);
}

/** Bills that have never been paid are due at once. */
export function daysUntilBills({ system }: Pick<Character, "system">, now: number): number {
  return Math.ceil(((system.lifestyle.paidUntil ?? now) - now) / DAY);
}

/** The lifestyles, the homes or the Trauma Team plans that there are to choose from. */
export function servicesFor({ library }: Pick<RedSituation, "library">, plan: Plan): RedItem<"service">[] {
  return library.all("service").filter(({ system }) => system.service === plan);
}

/** A bill as it is stored. An Exec's perks cost nothing. */
export function billFor(
  character: Character,
  { name, system }: RedItem<"service">,
): { name: string; cost: number } {
  return { name, cost: execPerks(rankIn(character, "exec")).includes(system.key) ? 0 : system.cost };
}

/** A home with no rent has to be bought, unless it is an Exec's perk. */
export function isForRent(character: Character, { system }: RedItem<"service">): boolean {
  return system.cost > 0 || execPerks(rankIn(character, "exec")).includes(system.key);
}

/** The company takes over the bills for what an Exec's new rank gives them. */
export function claimPerks(play: RedPlay, character: Character): void {
  const before = monthlyBills(character);
  const perks = execPerks(rankIn(character, "exec")).map(
    (key) => play.situation.library.find("service", key)?.name,
  );
  for (const plan of PLANS.filter((each) => perks.includes(character.system.lifestyle.bills[each].name)))
    play.update(character, { lifestyle: { bills: { [plan]: { cost: 0 } } } });
  play.showChange(character, text("red.field.bills"), before, monthlyBills(character));
}

const PLAN_CHOICES = defineChoices({
  food: textChoice(),
  housing: textChoice(),
  traumaTeam: textChoice(),
  buyHome: flagChoice(),
});

export const LIFESTYLE = defineAction({ id: "lifestyle", choices: PLAN_CHOICES, run: lifestyle });

/** Changes what is paid for each month. With `buyHome`, the housing is bought outright and costs no rent. */
function lifestyle(play: RedPlay, order: RedOrder, { person }: Profile): void {
  if (PLANS.every((plan) => !PLAN_CHOICES[plan](order))) refuse(text("red.refuse.noChange"));
  choosePlans(play, order, requireCharacter(person));
}

function choosePlans(play: RedPlay, order: RedOrder, character: Character): void {
  const before = monthlyBills(character);
  for (const plan of PLANS) {
    const wanted = PLAN_CHOICES[plan](order);
    if (!wanted) continue;
    const service =
      wanted === "none"
        ? null
        : (findGoods(servicesFor(play.situation, plan), wanted) ??
          refuse(text("red.refuse.noSuchGoods", { item: wanted })));
    const bill = service ? billFor(character, service) : { name: "", cost: 0 };
    const bought = service && plan === "housing" && PLAN_CHOICES.buyHome(order);
    if (bought && service.system.purchase === 0)
      refuse(text("red.refuse.notForSale", { item: service.name }));
    if (bought)
      spendMoney(play, order, character, service.system.purchase, { cause: "bought", reason: service.name });
    else if (
      service &&
      !isForRent(character, service) &&
      character.system.lifestyle.bills[plan].name !== service.name
    )
      play.forbid(order, text("red.refuse.notForRent", { item: service.name }));
    play.update(character, { lifestyle: { bills: { [plan]: bought ? { ...bill, cost: 0 } : bill } } });
    if (service) play.note(service.name);
  }
  play.showChange(character, text("red.field.bills"), before, monthlyBills(character));
}

export const PAY_BILLS = defineAction({ id: "payBills", choices: PLAN_CHOICES, run: payBills });

/** Pays for a month, and any debt that has fallen due. It can change the plans first, as `lifestyle` does. */
function payBills(play: RedPlay, order: RedOrder, { person }: Profile): void {
  const character = requireCharacter(person);
  const now = Math.round(play.situation.gameTime);
  choosePlans(play, order, character);
  const owed = monthlyBills(character) + debtsDue(character, now);
  if (owed === 0) refuse(text("red.refuse.noBills", { name: character.name }));
  requireMoney(play, order, character, owed);
  payMonth(play, character, now);
  payDebts(play, character, now);
}

/** Pays what falls due up to a time, while the money lasts. Our ruling: what is left unpaid only brings a reminder. */
export function settleBills(play: RedPlay, character: Character, until: number): void {
  const { name, system } = character;
  const now = Math.round(play.situation.gameTime);
  const bills = monthlyBills(character);
  const warning = { about: character.id, tone: "bad" } as const;
  if (bills > 0) {
    while ((system.lifestyle.paidUntil ?? now) <= until && system.money >= bills)
      payMonth(play, character, Math.max(now, system.lifestyle.paidUntil ?? now));
    const due = system.lifestyle.paidUntil ?? now;
    play.update(character, { lifestyle: { paidUntil: due } });
    if (due <= until) play.note(text("red.card.unpaid", { name, price: bills }), warning);
    if (until - due >= WEEK_DAYS * DAY && system.lifestyle.bills.food.cost > 0)
      play.note(text("red.card.starving", { name }), warning);
  }
  const debts = debtsDue(character, until);
  if (debts <= system.money) payDebts(play, character, until);
  else if (debts > 0) play.note(text("red.card.unpaid", { name, price: debts }), warning);
}

function payMonth(play: RedPlay, character: Character, now: number): void {
  const { bills, paidUntil } = character.system.lifestyle;
  const reason = BILLS.flatMap((bill) => bills[bill].name || []).join(", ");
  changeMoney(play, character, -monthlyBills(character), { cause: "bills", reason, time: now });
  play.update(character, { lifestyle: { paidUntil: (paidUntil ?? now) + MONTH } });
  play.note(text("red.card.monthPaid", { price: monthlyBills(character) }), { about: character.id });
}

function debtsDue({ system }: Character, time: number): number {
  return system.debts.reduce((sum, { amount, due }) => sum + (due <= time ? amount : 0), 0);
}

function payDebts(play: RedPlay, character: Character, time: number): void {
  const { debts } = character.system;
  const due = debts.filter((debt) => debt.due <= time);
  for (const { name, amount } of due)
    changeMoney(play, character, -amount, { cause: "bought", reason: name });
  if (due.length > 0) play.update(character, { debts: debts.filter((debt) => !due.includes(debt)) });
}

const HOSPITAL_CHOICES = defineChoices({ dvs: textsChoice(), nights: numberChoice(0, { max: 365 }) });

export const HOSPITAL = defineAction({ id: "hospital", choices: HOSPITAL_CHOICES, run: hospital });

/** The bill for one visit, which charges only for the highest of the `dvs` treated. */
function hospital(play: RedPlay, order: RedOrder, { person }: Profile): void {
  const { situation } = play;
  const dvs = HOSPITAL_CHOICES.dvs(order).map((value) =>
    /^\d{1,2}$/.test(value)
      ? Number(value)
      : refuse(text("refuse.number", { name: "dvs", value, min: 0, max: 99 })),
  );
  const bed = requirePacked(situation, "service", "hospital-bed");
  const fee = dvs.length > 0 ? lookUp(situation, "hospital-fee", Math.max(...dvs)) : 0;
  const cover = requirePacked(situation, "service", "trauma-team-executive").name;
  const covered = person.type === "character" && person.system.lifestyle.bills.traumaTeam.name === cover;
  const price = play.sum(text("red.cause.hospital"), [
    { label: text("red.field.treatment"), value: fee },
    { label: cover, value: covered ? -fee : 0 },
    { label: bed.name, value: bed.system.cost * HOSPITAL_CHOICES.nights(order) },
  ]);
  if (price === 0 && fee === 0) refuse(text("red.refuse.noBills", { name: person.name }));
  if (covered && fee > 0) play.note(text("red.card.covered", { plan: cover, price: fee }));
  spendMoney(play, order, person, price, { cause: "hospital" });
}

export const CALL_TRAUMA_TEAM = defineAction({ id: "callTraumaTeam", run: callTraumaTeam });

function callTraumaTeam(play: RedPlay, order: RedOrder, actor: Profile): void {
  const { name, system } = requireCharacter(actor.person);
  if (!system.lifestyle.bills.traumaTeam.name) play.forbid(order, text("red.refuse.noTraumaTeam", { name }));
  takeAction(play, order, actor);
  play.verdict("good", text("red.card.traumaTeam", { rounds: rollPlain(play, 6, text("red.term.rounds")) }));
}
