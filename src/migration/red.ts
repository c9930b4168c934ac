import type { Patch } from "../rules/core/data.ts";
import { fold } from "../rules/core/helpers/names.ts";
import type { Family } from "../rules/red/model/goods.ts";
import type { RedItem } from "../rules/red/model/types.ts";
import type { Step } from "./step.ts";

type Implant = RedItem<"cyberware" | "weapon" | "armor" | "shield">;
type Details = Patch<Implant["system"]["implant"]>;

const LACE = "grafted-muscle-and-bone-lace";
const FLESH = { flesh: "alone" } as const;

/**
 * What the packs now say of each implant that format 1 had. A migration cannot wait for a compendium, and must give the
 * same result whatever a GM has since done to one, so the facts are repeated here. A test holds the two together.
 */
const FORMAT_1_IMPLANTS: Readonly<Record<string, Details>> = {
  kerenzikov: piece("neuralware", "clinic", 14),
  sandevistan: piece("neuralware", "clinic", 7),
  paineditor: piece("chipware", "none", 14),
  skinweave: piece("external", "hospital", 7),
  subdermalarmor: piece("external", "hospital", 14),
  graftedmusclebonelace: piece("internal", "hospital", 14),
  implantedlinearframesigma: piece("borgware", "hospital", 14, {
    size: 0,
    most: 1,
    requires: [LACE],
    minimumBody: 6,
  }),
  implantedlinearframebeta: piece("borgware", "hospital", 14, {
    size: 0,
    most: 1,
    requires: [LACE, LACE],
    minimumBody: 8,
  }),
  cyberarm: piece("cyberarm", "hospital", 7, { holds: "cyberarm", slots: 4, most: 2, size: 0 }),
  cyberleg: piece("cyberleg", "hospital", 3, { holds: "cyberleg", slots: 3, most: 2, size: 0 }),
  cybereye: piece("cybereye", "clinic", 7, { holds: "cybereye", slots: 3, most: 2, size: 0 }),
  targetingscope: piece("cybereye", "clinic", 3),
  teleoptics: piece("cybereye", "clinic", 3),
  lowlightinfrareduv: piece("cybereye", "mall", 3, { paired: true, size: 2 }),
  antidazzle: piece("cybereye", "mall", 2, { paired: true }),
  leveldamper: piece("cyberaudio", "mall", 2),
  nasalfilters: piece("internal", "clinic", 2),
  toxinbinders: piece("internal", "clinic", 2),
  enhancedantibodies: piece("internal", "mall", 2),
  skatefeet: piece("cyberleg", "clinic", 3, { paired: true }),
  hardenedshielding: piece("cyberlimb", "clinic", 3),
  reflexcoprocessor: piece("neuralware", "clinic", 14),
  neurallink: piece("neuralware", "clinic", 7, { holds: "neuralware", slots: 5, most: 1, size: 0 }),
  interfaceplugs: piece("neuralware", "clinic", 7),
  subdermalgrip: piece("neuralware", "clinic", 3),
  scratchers: piece("cyberarm", "mall", 2, FLESH),
  talonfoot: piece("cyberleg", "clinic", 3, FLESH),
  vampyres: piece("internal", "clinic", 14),
  rippers: piece("cyberarm", "clinic", 3, FLESH),
  slicendice: piece("cyberarm", "clinic", 3, FLESH),
  bigknucks: piece("cyberarm", "clinic", 3, FLESH),
  wolvers: piece("cyberarm", "clinic", 7, FLESH),
  cybersnake: piece("internal", "hospital", 14),
  popupmeleeweapon: piece("cyberarm", "clinic", 7, { size: 2 }),
  popuprangedweapon: piece("cyberarm", "clinic", 7, { size: 2 }),
  popupgrenadelauncher: piece("cyberarm", "clinic", 7, { size: 2 }),
  popupshield: piece("cyberarm", "clinic", 7, { size: 3 }),
};

function piece(family: Family, clinic: Details["clinic"], fixedLoss: number, more: Details = {}): Details {
  return {
    family,
    clinic,
    fixedLoss,
    lossDice: Math.ceil(fixedLoss / 3.5),
    lossHalved: fixedLoss === 2,
    ...more,
  };
}

/** An older implant learns its family, slots and Humanity Loss. Nobody is charged, and Humanity stays as it is. */
export const IMPLANT_DETAILS: Step<Implant> = {
  types: ["cyberware", "weapon", "armor", "shield"],
  patch({ name, system }) {
    if (system.implant.family !== "none" || !isImplanted(system)) return undefined;
    const known = fold(system.key || name);
    return Object.hasOwn(FORMAT_1_IMPLANTS, known) ? { implant: FORMAT_1_IMPLANTS[known] } : undefined;
  },
};

function isImplanted(system: Implant["system"]): boolean {
  if ("traits" in system) return system.traits.includes("implanted");
  return "implanted" in system ? system.implanted : true;
}
