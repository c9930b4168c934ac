import { mapValues, type Patch } from "../../../rules/core/data.ts";
import { text } from "../../../rules/core/text.ts";
import { withLines, type LedgerLine } from "../../../rules/red/derive/ledger.ts";
import type { BILLS, LIFEPATH } from "../../../rules/red/model/campaign.ts";
import type { Character } from "../../../rules/red/model/types.ts";
import { paragraphs, plainWords, stripped } from "../../html.ts";
import type { Context } from "../imported.ts";
import type { Fields } from "./fields.ts";

type System = Character["system"];

const LIFEPATH_FIELDS: Record<(typeof LIFEPATH)[number], string> = {
  culturalOrigin: "culturalOrigin",
  personality: "personality",
  clothingStyle: "clothingStyle",
  hairstyle: "hairStyle",
  affectation: "affectations",
  valuedMost: "valueMost",
  viewOfPeople: "aboutPeople",
  valuedPerson: "valuedPerson",
  valuedPossession: "valuedPossession",
  familyBackground: "familyBackground",
  childhoodEnvironment: "childhoodEnvironment",
  familyCrisis: "familyCrisis",
  lifeGoal: "lifeGoals",
  friends: "friends",
  enemies: "enemies",
  loveAffairs: "tragicLoveAffairs",
  roleLifepath: "roleLifepath",
};

const BILL_FIELDS: Record<(typeof BILLS)[number], string> = {
  food: "lifeStyle",
  housing: "housing",
  traumaTeam: "traumaTeam",
  extras: "extras",
};

/** How that system words a transaction in English. */
const TRANSACTION = /\b(?:(in|de)creased by (\d{1,9})|set) to (-?\d{1,9})\b/;

/** What only a character has: Improvement Points, a lifepath and a lifestyle. */
export function lifeOf(system: Fields): Patch<System> {
  const lifestyle = system.at("lifestyle");
  return {
    ip: system.integer("improvementPoints.value"),
    lifepath: mapValues(LIFEPATH_FIELDS, (field) => plainWords(system.text(`lifepath.${field}`))),
    lifestyle: {
      bills: mapValues(BILL_FIELDS, (field) => ({
        name: plainWords(lifestyle.text(`${field}.description`)),
        cost: lifestyle.count(`${field}.cost`),
      })),
      // That system misspells this one field.
      fashion: plainWords(lifestyle.text("fashion.desription") || lifestyle.text("fashion.description")),
    },
  };
}

export function ledgersOf(system: Fields): Patch<System["ledgers"]> {
  const ledger = (path: string): System["ledgers"]["money"] =>
    withLines({ lines: [], older: [] }, linesOf(system.at(path)));
  return { money: ledger("wealth"), ip: ledger("improvementPoints") };
}

/** A line keeps its words. It has no date, and its numbers can be read only if it is in English. */
function linesOf(account: Fields): LedgerLine[] {
  let balance = 0;
  return account.rows("transactions").map((words) => {
    const [, way, by, to] = TRANSACTION.exec(words[0] ?? "") ?? [];
    const before = balance;
    balance = Number(to ?? balance);
    const amount = by === undefined ? balance - before : way === "de" ? 0 - Number(by) : Number(by);
    return { amount, balance, cause: "note", reason: inOneLine(words), time: null };
  });
}

function inOneLine(words: readonly string[]): string {
  return words.filter((each) => each.trim() !== "").join(": ");
}

/** The actor's own notes, then whatever else was written about it that has no field here. */
export function notesOf(system: Fields, { say }: Context): string {
  const placed = ["notes", ...Object.values(LIFEPATH_FIELDS)];
  const written = [system.at("information").data, system.at("lifepath").data].flatMap((group) =>
    Object.entries(group).flatMap(([key, value]) =>
      typeof value === "string" && !placed.includes(key) && stripped(value) !== ""
        ? `${key.replace(/(?<=[a-z])(?=[A-Z])/g, " ").toLowerCase()}: ${value}`
        : [],
    ),
  );
  const deeds = system.rows("reputation.transactions").map(inOneLine);
  return (
    [system.text("information.notes"), ...written].map(stripped).join("") +
    paragraphs(deeds.length > 0 ? [say(text("import.name.reputation")), ...deeds] : [])
  );
}
