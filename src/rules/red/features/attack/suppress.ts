import { text } from "../../../core/text.ts";
import { versus } from "../../../core/helpers/verdicts.ts";
import { rollCheck } from "../../mechanics/checks.ts";
import { personAt } from "../../derive/lookup.ts";
import { profileOf } from "../../derive/profile.ts";
import type { RedPlay } from "../../model/types.ts";
import { rollAttack } from "./attack-roll.ts";
import type { Strike } from "../../model/strike.ts";

/** Our ruling: the shooter rolls once, and each target wins a tie. */
export function suppress(play: RedPlay, strike: Strike, targets: readonly string[]): void {
  const { situation } = play;
  const total = rollAttack(play, strike);
  const people = targets.flatMap((id) => personAt(situation, id) ?? []);
  if (people.length === 0) play.verdict("plain", total);
  for (const person of people) {
    const against = rollCheck(play, profileOf(person, situation.rules), {
      skill: "concentration",
      opponents: [strike.attacker],
    });
    const more = { detail: versus(total, against), about: person.id };
    if (total > against) play.setStatus(person, "suppressed", true);
    if (total > against) play.verdict("good", text("status.suppressed"), more);
    else play.verdict("bad", text("red.verdict.holds"), { ...more, defenderFirst: true });
  }
}
