import { numberChoice } from "../../core/choices.ts";
import type { Order } from "../../core/order.ts";
import { refuse } from "../../core/refusal.ts";
import { text } from "../../core/text.ts";
import { isHolder, type Holder } from "../derive/goods.ts";
import { withLines, type LedgerLine } from "../derive/ledger.ts";
import { humanityOf } from "../derive/profile.ts";
import type { Account, Cause } from "../model/campaign.ts";
import type { Character, Person, RedFighter, RedPlay } from "../model/types.ts";
import { updatePerson } from "./update.ts";

/** What a ledger line says beside its figures. */
export interface Entry {
  readonly cause: Cause;
  readonly reason?: string;
  /** When it happened, if that is later in a downtime. */
  readonly time?: number;
}

type Purse = Pick<Holder["system"], "money" | "ledgers">;

export const MOST_MONEY = 1_000_000_000;

export const AMOUNT = numberChoice(0, { max: MOST_MONEY });

export function requireHolder(fighter: RedFighter): Holder {
  return isHolder(fighter) ? fighter : refuse(text("red.refuse.holdsNothing", { name: fighter.name }));
}

export function requireCharacter(fighter: RedFighter): Character {
  if (fighter.type === "character") return fighter;
  return refuse(text("red.refuse.notACharacter", { name: fighter.name }));
}

/** With the GM's leave it goes through, and leaves a debt. */
export function requireMoney(play: RedPlay, order: Order, { name, system }: Holder, price: number): void {
  if (price > 0 && price > system.money)
    play.forbid(order, text("red.refuse.money", { name, price, money: system.money }));
}

export function spendMoney(play: RedPlay, order: Order, holder: Holder, price: number, entry: Entry): void {
  requireMoney(play, order, holder, price);
  changeMoney(play, holder, -price, entry);
}

export function changeMoney(play: RedPlay, holder: Holder, amount: number, entry: Entry): void {
  if (amount === 0) return;
  const balance = holder.system.money + amount;
  play.update<Purse>(holder, { money: balance });
  record(play, holder, "money", { amount, balance }, entry);
}

/** A line in the money ledger that moves nothing. */
export function noteInLedger(play: RedPlay, holder: Holder, entry: Entry): void {
  record(play, holder, "money", { amount: 0, balance: holder.system.money }, entry);
}

export function changeIp(play: RedPlay, character: Character, amount: number, entry: Entry): void {
  if (amount === 0) return;
  const balance = character.system.ip + amount;
  play.update(character, { ip: balance });
  record(play, character, "ip", { amount, balance }, entry);
}

/** Our ruling: after any loss or gain, Humanity is capped at its maximum. It may go below 0. */
export function changeHumanity(play: RedPlay, person: Person, amount: number, entry: Entry): void {
  const { value: before, max } = humanityOf(person);
  const balance = Math.min(max, before + amount);
  if (balance === before) return;
  const emp = empAt(before);
  updatePerson(play, person, { humanityLoss: person.system.humanityLoss + before - balance });
  record(play, person, "humanity", { amount: balance - before, balance }, entry);
  play.showChange(person, text("red.stat.emp"), emp, empAt(balance));

  const state = cyberpsychosisAt(balance);
  if (state === cyberpsychosisAt(before) || (!state && before >= 0)) return;
  const tone = balance > before ? "good" : "grave";
  const said = text(`red.cyberpsychosis.${state ?? "recovered"}`, { name: person.name });
  play.note(said, { about: person.id, secret: person.id, tone });
}

/** These are played, with no modifier. */
export function cyberpsychosisAt(
  humanity: number,
): "lost" | "psychotic" | "dissociative" | "borderline" | null {
  if (humanity < 0) return "lost";
  return (["psychotic", "dissociative", "borderline"] as const)[empAt(humanity)] ?? null;
}

function empAt(humanity: number): number {
  return Math.max(0, Math.floor(humanity / 10));
}

function record(
  play: RedPlay,
  holder: Holder,
  account: Account,
  { amount, balance }: Pick<LedgerLine, "amount" | "balance">,
  { cause, reason = "", time = play.situation.gameTime }: Entry,
): void {
  const line = { amount, balance, cause, reason, time: Math.round(time) };
  play.update<Purse>(holder, { ledgers: { [account]: withLines(holder.system.ledgers[account], [line]) } });
  const label = text(account === "humanity" ? "red.term.humanity" : `red.account.${account}`);
  play.showChange(holder, label, balance - amount, balance);
}
