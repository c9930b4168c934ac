import type { Strike } from "../../model/strike.ts";
import { personAt } from "../../derive/lookup.ts";
import { knowsMartialArts } from "../../derive/skills.ts";
import { updatePerson } from "../../mechanics/update.ts";
import { spend, turnOf } from "../../mechanics/budget.ts";
import { nextTurnStamp } from "../../mechanics/clock.ts";
import type { Person, RedPlay } from "../../model/types.ts";

/** Keeps what special moves ask about: a martial artist's hits this Turn, and their dodges since their last. */
export function recordExchange(play: RedPlay, strike: Strike, defender: Person, hit: boolean): void {
  const { situation } = play;
  const { blow } = strike.payload;
  if (!situation.fight || !blow) return;
  const attacker = personAt(situation, strike.attacker);
  if (hit && attacker && knowsMartialArts(attacker))
    spend(play, attacker, { blows: [...turnOf(attacker, situation).blows, { target: defender.id, blow }] });

  if (!knowsMartialArts(defender)) return;
  const stamp = nextTurnStamp(situation.fight, defender.id);
  const sofar =
    defender.system.evaded.stamp === stamp ? defender.system.evaded : { attackers: [], struck: false };
  updatePerson(play, defender, {
    evaded: { stamp, attackers: [...sofar.attackers, strike.attacker], struck: sofar.struck || hit },
  });
}
