import { totalOf, type Term } from "../../../core/sum.ts";
import { text } from "../../../core/text.ts";
import { standingEffects } from "../../derive/deck.ts";
import { profileOf } from "../../derive/profile.ts";
import { rankIn } from "../../derive/roles.ts";
import { mapOf, type NetMap, type Run } from "../../derive/run.ts";
import { declaredTerms, rollD10, spendLuck, withTerm } from "../../mechanics/checks.ts";
import { updatePerson } from "../../mechanics/update.ts";
import type { NetCheck } from "../../model/net.ts";
import type { Architecture, Person, RedOrder, RedPlay, RedSituation } from "../../model/types.ts";

type Trace = Architecture["system"]["traces"][number];

/** Interface, wounds, injuries and Boosters. Our ruling: the armor penalty does not apply. */
export function interfaceTerms({ rules }: RedSituation, runner: Person, check?: NetCheck): Term[] {
  const boosts = standingEffects(runner, "boost").filter(({ on }) => check && on.includes(check));
  return [
    { label: text("red.field.interface"), value: rankIn(runner, "netrunner") },
    ...profileOf(runner, rules).penalties,
    ...boosts.map(({ program, value }) => ({ label: program.name, value })),
  ];
}

/** The same with what the sender declared. It spends their Luck. */
export function orderedTerms(
  play: RedPlay,
  order: RedOrder,
  runner: Person,
  check?: NetCheck,
): readonly Term[] {
  const { situation } = play;
  const declared = declaredTerms(play, order, profileOf(runner, situation.rules).effects);
  const terms = [...interfaceTerms(situation, runner, check), ...declared];
  return withTerm(terms, "red.term.luck", spendLuck(play, order, runner));
}

export function rollInterface(
  play: RedPlay,
  runner: Person,
  check: NetCheck,
  terms: readonly Term[],
): number {
  return play.sumWithDice(text(`red.net.on.${check}`), terms, rollD10(play), { secret: runner.id });
}

/** The verdict against a DV, which only the GM may read. */
export function beats(play: RedPlay, net: Architecture | null, total: number, dv: number): boolean {
  const success = total > dv;
  play.verdict(success ? "good" : "bad", text(success ? "verdict.success" : "verdict.failure"), {
    detail: total,
  });
  if (net) play.note(text("red.net.card.dv", { dv }), { secret: net.id, quiet: true });
  return success;
}

/**
 * A check that can be tried again on this run only with a higher bonus.
 * @param subject The floor or the File that it is made on.
 * @returns Its total, or null if it failed.
 */
export function tryCheck(
  play: RedPlay,
  order: RedOrder,
  runner: Person,
  { check, subject, judge }: { check: NetCheck; subject: string; judge: (total: number) => boolean },
): number | null {
  const terms = orderedTerms(play, order, runner, check);
  const [key, bonus] = [`${check} ${subject}`, totalOf(terms)];
  const { failed } = runner.system.run;
  const last = failed.find((each) => each.check === key)?.bonus ?? null;
  if (last !== null && bonus <= last)
    play.forbid(order, text("red.net.refuse.retry", { name: runner.name, bonus: last }));

  const total = rollInterface(play, runner, check, terms);
  if (judge(total)) return total;
  const others = failed.filter((each) => each.check !== key);
  updatePerson(play, runner, {
    run: { failed: [...others, { check: key, bonus: Math.max(bonus, last ?? bonus) }] },
  });
  return null;
}

/** Adds to what a runner knows of an architecture. */
export function learn(
  play: RedPlay,
  { runner, net }: Run,
  what: Exclude<keyof NetMap, "architecture">,
  ids: readonly string[],
): void {
  const map = mapOf(runner, net);
  const fresh = ids.filter((id) => !map[what].includes(id));
  if (fresh.length === 0) return;
  const others = runner.system.netMaps.filter(({ architecture }) => architecture !== net.id);
  updatePerson(play, runner, { netMaps: [...others, { ...map, [what]: [...map[what], ...fresh] }] });
}

/** Adds to what another runner's Pathfinder could find. */
export function leaveTrace(
  play: RedPlay,
  { runner, net }: Run,
  more: Partial<Pick<Trace, "cloak" | "deeds">>,
): void {
  const { traces } = net.system;
  const old = traces.find((trace) => trace.runner === runner.id);
  const known = old?.deeds ?? [];
  const fresh = (more.deeds ?? []).filter(
    (a) => !known.some((b) => a.deed === b.deed && a.floor === b.floor),
  );
  const trace = {
    runner: runner.id,
    name: runner.name,
    cloak: more.cloak ?? old?.cloak ?? null,
    deeds: [...known, ...fresh],
  };
  play.update(net, { traces: [...traces.filter((each) => each !== old), trace] });
}
