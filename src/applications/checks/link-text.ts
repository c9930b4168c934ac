/** A check, as a journal link or a macro gives it. */
export interface CheckCall {
  readonly skill: string;
  readonly dv?: number;
  readonly secret?: boolean;
}

/** `@Check[Perception|dv=15|secret]{Look around}`, or the same with `@Ask`. */
export const CHECK_LINK = /@(Check|Ask)\[([^\]]+)\](?:\{([^}]+)\})?/gi;

/** Reads what stands between a link's brackets, or gives the piece that makes no sense. */
export function readCheckLink(source: string): CheckCall | { readonly stray: string } {
  const [skill = "", ...options] = source.split("|").map((piece) => piece.replace(/\s+/g, " ").trim());
  let call: CheckCall = { skill };
  for (const option of options) {
    const dv = /^(?:d[vc] ?[=:]? ?)?(\d{1,4})$/i.exec(option)?.[1];
    if (dv && call.dv === undefined) call = { ...call, dv: Number(dv) };
    else if (option.toLowerCase() === "secret") call = { ...call, secret: true };
    else return { stray: option };
  }
  return skill ? call : { stray: source };
}
