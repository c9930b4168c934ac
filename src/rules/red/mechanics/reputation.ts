import { text } from "../../core/text.ts";
import { updatePerson } from "./update.ts";
import type { Person, RedPlay } from "../model/types.ts";

/** Beating someone once ends the penalty of a Facedown lost to them. */
export function overcome(play: RedPlay, victor: Person, beaten: string): void {
  const { cowedBy } = victor.system;
  const rival = cowedBy.find(({ id }) => id === beaten);
  if (!rival) return;
  updatePerson(play, victor, { cowedBy: cowedBy.filter((each) => each !== rival) });
  play.note(text("red.card.overcome", { name: victor.name, rival: rival.name }));
}
