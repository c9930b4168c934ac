import { text, type Word } from "../../../rules/core/text.ts";
import type { Holder } from "../../../rules/red/derive/goods.ts";
import { ledgerOf, type LedgerLine } from "../../../rules/red/derive/ledger.ts";
import { humanityOf, type Profile } from "../../../rules/red/derive/profile.ts";
import { skillLabel } from "../../../rules/red/derive/skills.ts";
import { balanceOf } from "../../../rules/red/features/trade/pay.ts";
import { DAY } from "../../../rules/red/mechanics/clock.ts";
import { ACCOUNTS, ROLES, type Account } from "../../../rules/red/model/campaign.ts";
import { isPerson } from "../../../rules/red/model/types.ts";
import { adjustOffer } from "../../../rules/red/offers/trade.ts";
import type { Kit } from "../person-kit.ts";
import { figure } from "./goods-view.ts";

/** What `red/market/account` draws. */
export interface AccountView {
  readonly id: string;
  readonly label: string;
  readonly value: number;
  readonly max: number | false;
  /** The field that the box saves by itself. With none, the box sends an order. */
  readonly path: string | false;
}

interface LedgerView {
  readonly account: Account;
  readonly box: AccountView;
  readonly lines: readonly {
    readonly day: string;
    readonly what: string;
    readonly amount: string;
    readonly balance: string;
    readonly gain: boolean;
  }[];
  /** How many older lines are folded away. */
  readonly older: number;
  readonly unfolded: boolean;
}

const LATEST = 8;

export function ledgersView(kit: Kit, { person }: Profile): { readonly ledgers: readonly LedgerView[] } {
  return { ledgers: ACCOUNTS.map((account) => ledgerView(kit, person, account)) };
}

export function ledgerView(kit: Kit, holder: Holder, account: Account): LedgerView {
  const all = ledgerOf(holder, account).reverse();
  const unfolded = kit.sheet.unfolded[account] ?? false;
  const lines = (unfolded ? all : all.slice(0, LATEST)).map((line) => {
    // An imported line is only its text.
    const isText = line.cause === "note" && line.amount === 0;
    return {
      day:
        line.time === null ? "" : kit.say(text("red.ledger.day", { day: Math.floor(line.time / DAY) + 1 })),
      what: kit.say(wordsOf(line)),
      amount: isText ? "" : (line.amount > 0 ? "+" : "") + figure(line.amount),
      balance: isText ? "" : figure(line.balance),
      gain: line.amount > 0,
    };
  });
  const older = Math.max(0, all.length - LATEST);
  return { account, box: accountView(kit, holder, account), lines, older, unfolded };
}

/** The cash that a GM puts on an NPC or in a container is preparation, so it is saved with no card. */
export function accountView(kit: Kit, holder: Holder, account: Account): AccountView {
  const inPlay = !kit.actor.inCompendium && (holder.type === "character" || holder.player);
  const path = !inPlay && account === "money" && account;
  return {
    id: path ? `${kit.sheet.id}-cash` : kit.button(adjustOffer(account)).id,
    label: kit.say(text(`red.account.${account}`)),
    value: path ? Number(kit.draft(path)) : balanceOf(holder, account),
    max: account === "humanity" && isPerson(holder) && humanityOf(holder).max,
    path,
  };
}

function wordsOf({ cause, reason }: LedgerLine): Word {
  const why = text(`red.cause.${cause}`);
  if (!reason) return why;
  if (cause === "note" || cause === "adjusted") return reason;
  // These two store the id of a skill or a role.
  const role = ROLES.find((id) => id === reason);
  const named = cause === "improved" || cause === "hustle";
  const what = !named ? reason : role ? text(`red.role.${role}`) : skillLabel(reason);
  return text("red.ledger.line", { why, what });
}
