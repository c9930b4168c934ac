interface Member {
  readonly from: string;
  readonly count: number;
  readonly side: "crew" | "gang";
}

const crew = (from: string, count = 1): Member => ({ from, count, side: "crew" });
const gang = (from: string, count = 1): Member => ({ from, count, side: "gang" });

/** Four against six from each ruleset's packs, as scenarios. */
export const FOUR_AGAINST_SIX = [
  {
    ruleset: "red",
    range: 14,
    fighters: {
      Juno: crew("Juno Vask"),
      Brick: crew("Brick Odalo"),
      Needle: crew("Needle"),
      Wren: crew("Wren Tallow"),
      Rat: gang("Rust Rat", 3),
      Bruiser: gang("Rust Rat Bruiser"),
      Sprayer: gang("Rust Rat Sprayer"),
      Boss: gang("Mother Tetanus"),
    },
  },
  {
    ruleset: "xyberpunk",
    range: 14,
    fighters: {
      Ines: crew("Ines Tarrow", 2),
      Deacon: crew("Deacon Brack", 2),
      Rat: gang("Dock Rat", 3),
      Breaker: gang("Door Breaker"),
      Guard: gang("Contract Guard", 2),
    },
  },
  {
    ruleset: "combat-flow",
    range: 14,
    fighters: {
      Gunfighter: crew("Gunfighter", 3),
      Medic: crew("Medic"),
      Enforcer: gang("Enforcer", 4),
      Drone: gang("Security Drone", 2),
    },
  },
  {
    ruleset: "redmenace",
    range: 14,
    fighters: {
      Isaura: crew("Isaura Quill"),
      Bram: crew("Bram Okonkwo"),
      Wren: crew("Wren Tallis"),
      Tamsin: crew("Tamsin Cogg"),
      Cutpurse: gang("Alley Cutpurse", 3),
      Enforcer: gang("Pit Enforcer", 2),
      Baroness: gang("The Red Baroness"),
    },
  },
  {
    ruleset: "steel-and-chaos",
    range: 14,
    fighters: {
      Soldier: crew("Militia Soldier", 3),
      Sniper: crew("Overwatch Sniper"),
      Raider: gang("Two-Gun Raider", 5),
      Hound: gang("Slag Hound"),
    },
  },
] as const;
