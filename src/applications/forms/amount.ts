/** What a box of money or points was told: an `amount` to add, which may be negative, or a new `total`. */
export type Amount = { readonly reason: string } & ({ readonly amount: number } | { readonly total: number });

/** A sign, a whole number that may be grouped in thousands, perhaps a unit, and then any words as the reason. */
const TYPED = /^(\+|-|=\s*-?)?\s*(\d{1,3}(?:[,\s]\d{3})+|\d+)(?:\s*(?:eb|ip))?(?:[\s,:]+([^\d\s,:+-].*))?$/is;

/**
 * Reads `+1000`, `-50 taxi`, `400` or `=-20`. Null if it is none of those.
 * @param shown What the box held, since `+1000` may be typed after it and not over it.
 */
export function readAmount(typed: string, shown: string): Amount | null {
  const [now, before] = [plain(typed), plain(shown)];
  const added = now.startsWith(before) ? now.slice(before.length).trim() : "";
  const [, sign = "", digits, reason = ""] = TYPED.exec(/^[+-]/.test(added) ? added : now) ?? [];
  if (digits === undefined) return null;
  const value = (sign.endsWith("-") ? -1 : 1) * Number(digits.replace(/\D/g, ""));
  if (!Number.isSafeInteger(value)) return null;
  return sign === "+" || sign === "-" ? { amount: value, reason } : { total: value, reason };
}

function plain(typed: string): string {
  return typed
    .normalize("NFKC")
    .trim()
    .replace(/^(=?\s*|-?\d+\s*)[−–]/, "$1-");
}
