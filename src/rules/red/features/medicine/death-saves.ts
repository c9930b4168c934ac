import { defineAction } from "../../../core/action.ts";
import { refuse } from "../../../core/refusal.ts";
import { text } from "../../../core/text.ts";
import { personAt } from "../../derive/lookup.ts";
import type { ResumeDataOf } from "../../model/memo.ts";
import { termsOf } from "../../derive/effects.ts";
import { deathSavePenalty, ownStats, profileOf, type Profile } from "../../derive/profile.ts";
import { updatePerson } from "../../mechanics/update.ts";
import { roundStamp } from "../../mechanics/clock.ts";
import type { Person, RedOrder, RedPlay } from "../../model/types.ts";
import { die } from "../../mechanics/conditions.ts";
import { gaspForAir } from "../hazards/lasting-hazards.ts";

export const DEATH_SAVE = defineAction({
  id: "deathSave",
  run: deathSave,
  resume: { deathSave: answerDeathSave },
});

function deathSave(play: RedPlay, order: RedOrder, actor: Profile): void {
  const { situation } = play;
  const { name, system } = actor.person;
  if (actor.woundState !== "mortally")
    refuse(text(actor.woundState === "dead" ? "red.refuse.dead" : "red.refuse.notDying", { name }));
  if (situation.fight && system.stamps.saved === roundStamp(situation))
    play.forbid(order, text("red.refuse.alreadySaved", { name }));
  rollDeathSave(play, actor);
}

/** At the start of a Turn. A player gets to roll their own. */
export function callForDeathSave(play: RedPlay, person: Person): void {
  const memo = { step: "deathSave", fighter: person.id, stamp: roundStamp(play.situation) } as const;
  play.title = text("red.title.deathSave", { name: person.name });
  if (!person.player) return answerDeathSave(play, memo);
  const dying = profileOf(person, play.situation.rules);
  const asked = text("red.ask.deathSave", {
    name: person.name,
    body: ownStats(person).body,
    penalty: deathSavePenalty(dying),
  });
  play.ask(
    [
      {
        fighter: person.id,
        text: asked,
        options: [{ id: "roll", label: text("red.answer.roll") }],
        fallback: ["roll"],
      },
    ],
    memo,
  );
}

/** They may have been stabilized meanwhile, or have rolled from their sheet. */
function answerDeathSave(play: RedPlay, { fighter, stamp }: ResumeDataOf<"deathSave">): void {
  const person = personAt(play.situation, fighter);
  if (!person) return play.note(text("refuse.gone"));
  const dying = profileOf(person, play.situation.rules);
  if (dying.woundState === "mortally" && person.system.stamps.saved !== stamp)
    rollDeathSave(play, dying, stamp);
  else play.note(text("red.card.noSaveNeeded"));
  gaspForAir(play, person);
}

/** A plain d10 with no Luck, under BODY. A 10 always fails. */
function rollDeathSave(
  play: RedPlay,
  { person, effects }: Profile,
  stamp = roundStamp(play.situation),
): void {
  const face = play.diceFor("save", person.id).roll(10);
  const { deathSaves } = person.system;
  const terms = [
    { label: text("card.die", { sides: 10 }), value: face, faces: [face] },
    ...termsOf(effects, "deathSave"),
    { label: text("red.field.deathSaves"), value: deathSaves },
  ];
  const total = play.sum(text("red.action.deathSave"), terms, { secret: person.id });
  const { body } = ownStats(person);
  const lives = face < 10 && total < body;
  const detail = person.player ? text("red.verdict.underBody", { total, body }) : total;
  play.verdict(lives ? "good" : "grave", text(lives ? "red.verdict.alive" : "red.wound.dead"), {
    detail,
    ...(!lives && { event: "kill" }),
  });
  updatePerson(play, person, {
    deathSaves: deathSaves + 1,
    stamps: { saved: play.situation.fight ? stamp : undefined },
  });
  if (!lives) die(play, person);
}
