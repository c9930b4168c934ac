import type { DocumentName } from "../../shared/protocol.ts";
import { TokenRuler } from "../canvas/ruler.ts";
import type { TypeDataModel } from "../data/model.ts";
import type { ClientDocument } from "../documents/document.ts";
import { generation } from "./connection.ts";
import { enrichers } from "./enrichers.ts";
import { strict } from "./strict.ts";

export interface Status {
  id: string;
  name: string;
  img: string;
  _id?: string;
  hud?: boolean | { actorTypes?: string[] };
  statuses?: string[];
}

interface DocumentConfig {
  documentClass: typeof ClientDocument | undefined;
  dataModels: Record<string, typeof TypeDataModel>;
}

function documentConfig<Extra extends object>(name: string, extra: Extra): DocumentConfig & Extra {
  return strict(`CONFIG.${name}`, { documentClass: undefined, dataModels: {}, ...extra });
}

/** V14 keeps statuses by id behind an array-like face, which `splice` corrupts. */
function statusRegistry(statuses: Status[]): Status[] {
  if (generation < 14) return statuses;
  return new Proxy([...new Map(statuses.map((status) => [status.id, status])).values()], {
    get(list, key): unknown {
      if (key === "splice") throw new Error("splice corrupts the V14 status registry.");
      return key in list ? Reflect.get(list, key) : list.find(({ id }) => id === key);
    },
  });
}

let statuses = statusRegistry([
  { id: "dead", name: "Dead", img: "icons/svg/skull.svg" },
  { id: "unconscious", name: "Unconscious", img: "icons/svg/unconscious.svg" },
  { id: "stun", name: "Stunned", img: "icons/svg/daze.svg" },
  { id: "prone", name: "Prone", img: "icons/svg/falling.svg" },
  { id: "blind", name: "Blind", img: "icons/svg/blind.svg" },
]);

const documents = {
  Actor: documentConfig("Actor", {}),
  Item: documentConfig("Item", {}),
  ActiveEffect: documentConfig("ActiveEffect", generation < 14 ? { legacyTransferral: false } : {}),
  ChatMessage: documentConfig("ChatMessage", {}),
  Combat: documentConfig("Combat", { initiative: { formula: null, decimals: 2 } }),
  Combatant: documentConfig("Combatant", {}),
  Scene: documentConfig("Scene", {}),
  Token: documentConfig("Token", { rulerClass: TokenRuler }),
  Wall: documentConfig("Wall", {}),
  AmbientLight: documentConfig("AmbientLight", {}),
  Folder: documentConfig("Folder", {}),
  JournalEntry: documentConfig("JournalEntry", {}),
  JournalEntryPage: documentConfig("JournalEntryPage", {}),
  Macro: documentConfig("Macro", {}),
  RollTable: documentConfig("RollTable", {}),
  User: documentConfig("User", {}),
} satisfies Record<DocumentName, DocumentConfig>;

export const CONFIG = strict(
  "CONFIG",
  {
    ...documents,
    Dice: strict("CONFIG.Dice", { randomUniform: (): number => Math.random() }),
    TextEditor: strict("CONFIG.TextEditor", { enrichers }),
    sounds: strict("CONFIG.sounds", { dice: "sounds/dice.wav" }),
    time: strict("CONFIG.time", { roundTime: 0 }),
    specialStatusEffects: { DEFEATED: "dead", INVISIBLE: "invisible", BLIND: "blind" },
    get statusEffects(): Status[] {
      return statuses;
    },
    set statusEffects(list: Status[]) {
      statuses = statusRegistry(list);
    },
  },
  { open: true },
);

export function classOf(name: DocumentName): typeof ClientDocument {
  const { documentClass } = CONFIG[name];
  if (!documentClass) throw new Error(`CONFIG.${name}.documentClass is not set.`);
  return documentClass;
}
