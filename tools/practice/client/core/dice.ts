import { onlyOptions } from "./strict.ts";

interface DieData {
  number: number;
  faces: number;
  results: { result: number; active: boolean }[];
}

/** Dice whose faces are known already. The table cannot roll them. */
export class Die implements DieData {
  readonly number: number;
  readonly faces: number;
  readonly results: DieData["results"];

  constructor(data: DieData) {
    onlyOptions("Die", data, ["number", "faces", "results"]);
    ({ number: this.number, faces: this.faces, results: this.results } = data);
  }
}

export class Roll {
  private constructor(readonly dice: Die[]) {}

  /** Two terms would need an operator between them, and the table has none. */
  static fromTerms([die, ...others]: unknown[]): Roll {
    if (!(die instanceof Die) || others.length > 0) throw new Error("Roll.fromTerms takes one Die here.");
    return new Roll([die]);
  }
}
