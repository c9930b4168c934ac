import { ofType } from "../../core/fighter.ts";
import { optionOf } from "../../core/helpers/lookup.ts";
import type { Answers } from "../../core/outcome.ts";
import { text } from "../../core/text.ts";
import { hardwareOf } from "../derive/deck.ts";
import { personAt } from "../derive/lookup.ts";
import type { ResumeDataOf } from "../model/memo.ts";
import { activeEffects, countOf, has } from "../derive/effects.ts";
import type { RedItem, Person, RedPlay } from "../model/types.ts";
import type { Hit } from "./hit.ts";

const DEVICES = 2;

/** @param victims For each person hit, their id if an EMP took hold of them. */
export function askAboutEmp(play: RedPlay, { payload }: Hit, victims: readonly (string | null)[]): void {
  const pulse = payload.hazard ? play.situation.library.find("hazard", payload.hazard) : undefined;
  if (pulse)
    shortOut(
      play,
      victims.flatMap((id) => personAt(play.situation, id ?? "") ?? []),
      pulse.system.seconds,
    );
}

/** The GM picks two implants of each victim, when there are more to pick from. */
export function shortOut(play: RedPlay, victims: readonly Person[], seconds: number): void {
  const undecided = victims.filter((victim) => exposedChrome(victim).length > DEVICES);
  for (const victim of victims)
    if (!undecided.includes(victim)) disable(play, victim, exposedChrome(victim), seconds);
  if (undecided.length === 0) return;
  const questions = undecided.map((victim) => {
    const options = exposedChrome(victim).map(optionOf);
    const fallback = options.slice(0, DEVICES).map(({ id }) => id);
    return { fighter: null, text: text("red.ask.emp", { name: victim.name }), options, many: true, fallback };
  });
  play.ask(questions, { step: "emp", victims: undecided.map(({ id }) => id), seconds });
}

export function answerEmp(play: RedPlay, { victims, seconds }: ResumeDataOf<"emp">, answers: Answers): void {
  victims.forEach((id, i) => {
    const victim = personAt(play.situation, id);
    if (victim)
      disable(
        play,
        victim,
        exposedChrome(victim).filter((item) => answers[i]?.includes(item.id)),
        seconds,
      );
  });
}

/** Each Hardened Shielding spares one cyberlimb, and Hardened Circuitry its deck. */
function exposedChrome(person: Person): RedItem<"cyberware" | "cyberdeck">[] {
  const chrome = ofType(person.items, "cyberware").filter(
    ({ system }) => system.installed && !has(system.effects, "empProof"),
  );
  const limbs = chrome.filter(
    ({ system }) => has(system.effects, "cyberarm") || has(system.effects, "cyberleg"),
  );
  const hardened = limbs.slice(0, countOf(activeEffects(person), "empProof"));
  const decks = ofType(person.items, "cyberdeck").filter((deck) => !hardwareOf(person, "hardened", deck));
  return [...chrome.filter((item) => !hardened.includes(item)), ...decks];
}

function disable(
  play: RedPlay,
  victim: Person,
  chrome: readonly RedItem<"cyberware" | "cyberdeck">[],
  seconds: number,
): void {
  if (chrome.length < DEVICES) play.note(text("red.card.empDevices"), { about: victim.id });
  for (const item of chrome) {
    play.updateItem<{ readonly disabledUntil: number | null }>(victim, item, {
      disabledUntil: play.situation.gameTime + seconds,
    });
    play.note(text("red.card.shortsOut", { item: item.name }), { about: victim.id, secret: victim.id });
  }
}
