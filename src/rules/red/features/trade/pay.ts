import { defineAction } from "../../../core/action.ts";
import { defineChoices, numberChoice, oneOf, textChoice } from "../../../core/choices.ts";
import { refuse } from "../../../core/refusal.ts";
import { text } from "../../../core/text.ts";
import type { Holder } from "../../derive/goods.ts";
import { lookUp, requirePerson } from "../../derive/lookup.ts";
import { humanityOf } from "../../derive/profile.ts";
import {
  AMOUNT,
  changeHumanity,
  changeIp,
  changeMoney,
  MOST_MONEY,
  requireCharacter,
  requireHolder,
  requireMoney,
} from "../../mechanics/accounts.ts";
import { ACCOUNTS, type Account } from "../../model/campaign.ts";
import { isPerson, type RedFighter, type RedOrder, type RedPlay } from "../../model/types.ts";
import { useDeal } from "./deals.ts";

const DANGEROUS = 3;
const SIGNED = numberChoice(null, { min: -MOST_MONEY, max: MOST_MONEY });

const PAY_CHOICES = defineChoices({ amount: AMOUNT, ip: AMOUNT, reason: textChoice() });

export const PAY = defineAction({ id: "pay", choices: PAY_CHOICES, run: pay });

/** The GM gives each target, or else the actor, an `amount` of money and some `ip`. */
function pay(play: RedPlay, order: RedOrder): void {
  reward(play, order, PAY_CHOICES.amount(order), PAY_CHOICES.ip(order));
}

export const AWARD = defineAction({
  id: "award",
  choices: { amount: PAY_CHOICES.amount, reason: PAY_CHOICES.reason },
  run: (play: RedPlay, order: RedOrder): void => reward(play, order, 0, PAY_CHOICES.amount(order)),
});

function reward(play: RedPlay, order: RedOrder, money: number, ip: number): void {
  play.requireGm(order);
  if (money === 0 && ip === 0) refuse(text("red.refuse.noAmount"));
  const ids = order.targets.length > 0 ? order.targets : [order.actor];
  const crew = ids.map((id) => requireHolder(play.fighter(id)));
  const learners =
    ip === 0
      ? []
      : money === 0
        ? crew.map(requireCharacter)
        : crew.filter(({ type }) => type === "character");
  const reason = PAY_CHOICES.reason(order);

  play.impersonal = true;
  if (reason) play.note(reason);
  const each = money > 0 ? haggledPay(play, crew, money) : 0;
  for (const member of crew) {
    changeMoney(play, member, each, { cause: "paid", reason });
    if (learners.includes(member)) changeIp(play, requireCharacter(member), ip, { cause: "awarded", reason });
  }
}

/** One Fixer's deal raises everyone's pay. */
function haggledPay(play: RedPlay, crew: readonly Holder[], amount: number): number {
  const people = crew.filter(isPerson);
  const dangerous = amount >= lookUp(play.situation, "job-pay", DANGEROUS);
  if (dangerous && people.some((person) => useDeal(play, person, "doublePay"))) return 2 * amount;
  return people.some((person) => useDeal(play, person, "betterPay"))
    ? Math.floor((amount * 120) / 100)
    : amount;
}

const ADJUST_CHOICES = defineChoices({
  account: oneOf(ACCOUNTS, "money"),
  amount: SIGNED,
  total: SIGNED,
  reason: textChoice(),
});

export const ADJUST = defineAction({ id: "adjust", choices: ADJUST_CHOICES, run: adjust });

/** A figure typed on a sheet: an `amount` to add or take away, or a new `total`. It leaves a ledger line. */
function adjust(play: RedPlay, order: RedOrder, actor: RedFighter): void {
  const account = ADJUST_CHOICES.account(order);
  const total = ADJUST_CHOICES.total(order);
  const before = balanceOf(actor, account);
  const amount = total === null ? (ADJUST_CHOICES.amount(order) ?? 0) : total - before;
  const entry = { cause: "adjusted", reason: ADJUST_CHOICES.reason(order) } as const;
  if (amount === 0) refuse(text("red.refuse.noChange"));
  if (entry.reason) play.note(entry.reason);

  if (account === "money") {
    requireMoney(play, order, requireHolder(actor), -amount);
    changeMoney(play, requireHolder(actor), amount, entry);
  } else if (account === "ip") {
    if (amount < 0 && before + amount < 0)
      play.forbid(order, text("red.refuse.ip", { name: actor.name, price: -amount, ip: before }));
    changeIp(play, requireCharacter(actor), amount, entry);
  } else {
    const { max } = humanityOf(requirePerson(actor));
    if (amount > 0 && before >= max) refuse(text("red.refuse.fullHumanity", { name: actor.name }));
    changeHumanity(play, requirePerson(actor), amount, entry);
  }
}

export function balanceOf(actor: RedFighter, account: Account): number {
  if (account === "money") return requireHolder(actor).system.money;
  return account === "ip" ? requireCharacter(actor).system.ip : humanityOf(requirePerson(actor)).value;
}
