import type { Term } from "../../core/sum.ts";
import { text, type Text } from "../../core/text.ts";
import type { Person, XyberPlay } from "../model/game.ts";
import { letGo } from "./letting-go.ts";
import { is } from "../model/statuses.ts";
import { labelAt, mortalLevel, woundLevel, woundsOf } from "../derive/wounds.ts";

export function stunSaveTerms(person: Person, wounds = woundsOf(person)): Term[] {
  return saveTerms(person, wounds, woundLevel(wounds));
}

/** A lost limb calls for a save at Mortal 0, which is what this gives for anyone less hurt than that. */
export function deathSaveTerms(person: Person, wounds = woundsOf(person)): Term[] {
  return saveTerms(person, wounds, mortalLevel(wounds));
}

function saveTerms(person: Person, wounds: number, penalty: number): Term[] {
  return [
    { label: text("xyberpunk.stat.body"), value: person.system.stats.body },
    { label: labelAt(wounds), value: -penalty },
  ];
}

/** A failure stuns, and a success brings round someone who was stunned. */
export function stunSave(play: XyberPlay, person: Person, { routine = false } = {}): void {
  const wasStunned = is(person, "stunned");
  const passed = rollSave(play, person, text("xyberpunk.action.stunSave"), stunSaveTerms(person), routine);
  play.setStatus(person, "stunned", !passed);
  if (passed && wasStunned) play.verdict("plain", text("xyberpunk.card.comesRound"), { about: person.id });
  if (passed || wasStunned) return;
  play.verdict("grave", text("status.stunned"), { about: person.id });
  letGo(play, person);
}

export function deathSave(play: XyberPlay, person: Person): void {
  if (!rollSave(play, person, text("xyberpunk.action.deathSave"), deathSaveTerms(person))) die(play, person);
}

export function die(play: XyberPlay, person: Person): void {
  play.setStatus(person, "dead", true);
  play.setStatus(person, "stunned", false);
  play.setStatus(person, "stabilized", false);
  play.verdict("grave", text("status.dead"), { about: person.id, event: "kill" });
  letGo(play, person);
}

/** One d10, at or under the number. Ruling: it neither explodes nor fumbles. */
function rollSave(
  play: XyberPlay,
  person: Person,
  save: Text,
  terms: readonly Term[],
  routine = false,
): boolean {
  const face = play.diceFor("save", person.id).roll(10);
  const about = person.id;
  const passed = face <= play.sum(text("xyberpunk.sum.save", { save }), terms, { about, secret: about });
  const line = text(passed ? "xyberpunk.card.savePassed" : "xyberpunk.card.saveFailed", { save, face });
  play.note(line, { about, tone: passed ? "plain" : "bad", quiet: passed && routine });
  return passed;
}
