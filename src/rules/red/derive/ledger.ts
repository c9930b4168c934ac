import * as v from "valibot";
import { schemaOf } from "../../core/helpers/shape-schema.ts";
import type { DataOf } from "../../core/shape.ts";
import { LEDGER_LINE, type Account } from "../model/campaign.ts";
import type { Holder } from "./goods.ts";

export type LedgerLine = DataOf<typeof LEDGER_LINE>;

type StoredLedger = Holder["system"]["ledgers"][Account];

const PAGE_LENGTH = 30;
const PAGE = v.pipe(v.string(), v.parseJson(), v.array(schemaOf(LEDGER_LINE)));

/** Every line of a ledger, the oldest first. */
export function ledgerOf({ system }: Pick<Holder, "system">, account: Account): LedgerLine[] {
  const { lines, older } = system.ledgers[account];
  return [...older.flatMap((page) => v.parse(PAGE, page)), ...lines];
}

/** A ledger with more lines. Whole pages are put by as they fill. */
export function withLines(ledger: StoredLedger, added: readonly LedgerLine[]): StoredLedger {
  const lines = [...ledger.lines, ...added];
  let { older } = ledger;
  while (lines.length > PAGE_LENGTH) older = [...older, JSON.stringify(lines.splice(0, PAGE_LENGTH))];
  return { lines, older };
}
