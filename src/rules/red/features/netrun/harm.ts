import { parseFormula, rollFormula, type Dice } from "../../../core/dice.ts";
import { initialData } from "../../../core/shape.ts";
import type { Term } from "../../../core/sum.ts";
import { icon, text, type Word } from "../../../core/text.ts";
import { hardwareOf, rezzedOf, softwareOf, standingEffects } from "../../derive/deck.ts";
import { profileOf } from "../../derive/profile.ts";
import { aboutOf, isIce, type Entity, type NetTarget } from "../../derive/run.ts";
import { isStillToAct, MINUTE, nextTurnStamp, roundStamp } from "../../mechanics/clock.ts";
import { afflict } from "../../mechanics/conditions.ts";
import { loseHp } from "../../mechanics/hit-points.ts";
import { updatePerson } from "../../mechanics/update.ts";
import { ITEMS } from "../../model/items.ts";
import type { NetEffect } from "../../model/net.ts";
import { STATS } from "../../model/skills.ts";
import { isPerson, type Person, type RedPlay, type RedSituation } from "../../model/types.ts";
import { ROUND_SECONDS } from "../../../core/situation.ts";

const DRAIN_SECONDS = 60 * MINUTE;

export const NO_PREY = { fighter: "", item: "" };

/** What a hit comes from. */
export interface Source {
  readonly name: Word;
  readonly by: NetTarget | null;
}

/** Applies one effect of a hit. `eject` ends the run, so it is left to the caller. */
export function suffer(play: RedPlay, target: NetTarget, effect: NetEffect, source: Source): void {
  const { kind } = effect;
  if (target.item && isMeantFor(effect, target)) {
    if (kind === "rez") loseRez(play, target, rollAmount(play, effect, source));
    if (kind === "destroy" && target.item.system.rez.value === 0) destroy(play, target);
  }
  const runner = target.holder;
  if (!isPerson(runner)) return;
  if (kind === "brain") hurtBrain(play, runner, rollAmount(play, effect, source));
  if (kind === "ignite") ignite(play, runner);
  if (kind === "drain") drain(play, runner, effect, source);
  if (kind === "slow") slow(play, runner);
  if (kind === "pin") pin(play, runner, rollAmount(play, effect, source));
  if (kind === "wipe") wipe(play, runner, effect);
  if (kind === "strip") strip(play, runner);
  if (kind === "mark") mark(play, runner, source);
}

/** Our ruling: one die with a side for each, in slot order, and no die for one or none. */
export function pickAtRandom<T>(dice: Dice, candidates: readonly T[]): T | undefined {
  return candidates[candidates.length > 1 ? dice.roll(candidates.length) - 1 : 0];
}

export function derezz(play: RedPlay, entity: Entity): void {
  setRez(play, entity, 0);
  if (isIce(entity)) play.updateItem(entity.holder, entity.item, { prey: NO_PREY, marked: [] });
  play.note(text("red.net.card.derezzed", { item: entity.item.name }), {
    about: aboutOf(entity),
    tone: "grave",
    event: "kill",
  });
}

export function setRez(play: RedPlay, { holder, item }: Entity, value: number): void {
  play.updateItem<Pick<Entity["item"]["system"], "rez">>(holder, item, { rez: { value } });
}

export function isPinned({ id, system: { run } }: Person, { fight, now }: RedSituation): boolean {
  const { pinned } = run;
  if (pinned.fight === "") return now < pinned.until;
  if (fight?.id !== pinned.fight) return false;
  return fight.round === pinned.until
    ? fight.current === id || isStillToAct(fight, id)
    : fight.round < pinned.until;
}

function isMeantFor({ on }: NetEffect, { item }: Entity): boolean {
  const sorts = on.filter((each) => each === "ice" || each === "programs");
  return sorts.length === 0 || sorts.includes(item.type === "program" ? "programs" : "ice");
}

/** A GM's own ICE may have dice that cannot be read. That must not stop a Turn or an exit, so the card says so. */
function rollAmount(play: RedPlay, { amount }: NetEffect, { name }: Source): Term {
  const formula = parseFormula(amount);
  if (!formula) play.note(text("red.net.card.badAmount", { item: name, amount }), { tone: "bad" });
  const { faces, total } = formula ? rollFormula(play, formula) : { faces: [], total: 0 };
  return faces.length > 0 ? { label: name, value: total, faces } : { label: name, value: total };
}

function loseRez(play: RedPlay, entity: Entity, rolled: Term): void {
  const { holder, item } = entity;
  const before = item.system.rez.value;
  const about = aboutOf(entity);
  const after = Math.max(0, before - play.damageRoll(text("red.field.damage"), [rolled], { about }));
  play.showChange(holder, text("red.net.card.rezOf", { item: item.name }), before, after, { about });
  if (after === 0 && before > 0) derezz(play, entity);
  else setRez(play, entity, after);
}

function destroy(play: RedPlay, entity: Entity): void {
  const { holder, item } = entity;
  const drive = item.type === "program" ? hardwareOf(holder, "backup") : undefined;
  play.note(text("red.net.card.destroyed", { item: item.name }), { about: aboutOf(entity), tone: "grave" });
  if (!drive || item.type !== "program") return play.removeItem(holder, item);
  play.updateItem(holder, item, { on: false, backedUp: true });
  play.note(text("red.net.card.backedUp", { item: drive.name }), { about: holder.id, secret: holder.id });
}

/** Our ruling: damage to someone who is Mortally Wounded worsens their Death Save, with no injury. */
function hurtBrain(play: RedPlay, runner: Person, rolled: Term): void {
  const wasDying = runner.system.hp.value < 1;
  const damage = play.damageRoll(text("red.net.effect.brain"), [rolled], { about: runner.id });
  const armor = standingEffects(runner, "armor").map(({ program, value }) => ({
    label: program.name,
    value: -value,
  }));
  const lost = loseHp(play, runner, {
    terms: [{ label: text("red.net.effect.brain"), value: damage }, ...armor],
  });
  if (lost === 0) play.note(text("red.net.card.noHarm"), { about: runner.id });
  if (lost === 0 || !wasDying) return;
  const before = runner.system.deathSaves;
  updatePerson(play, runner, { deathSaves: before + 1 });
  play.showChange(runner, text("red.field.deathSaves"), before, before + 1);
}

function ignite(play: RedPlay, runner: Person): void {
  const wiring = hardwareOf(runner, "insulated");
  const fire = play.situation.library.find("hazard", "mild-fire");
  if (wiring) play.note(text("red.net.card.cancelled", { item: wiring.name }), { about: runner.id });
  else if (fire) afflict(play, runner, fire);
  else play.note(text("refuse.missing", { key: "mild-fire" }));
}

/** Our ruling: one die serves every stat, and a second drain adds to the first. */
function drain(play: RedPlay, runner: Person, effect: NetEffect, source: Source): void {
  const { rules, gameTime } = play.situation;
  const points = play.sum(text("red.net.effect.drain"), [rollAmount(play, effect, source)], {
    about: runner.id,
  });
  const { unarmored } = profileOf(runner, rules);
  const effects = STATS.filter((stat) => effect.on.some((each) => each === stat)).map((on) => {
    const after = Math.max(Math.min(1, unarmored[on]), unarmored[on] - points);
    play.showChange(runner, text(`red.stat.${on}`), unarmored[on], after);
    return { kind: "stat", on, value: after - unarmored[on] } as const;
  });
  const system = {
    ...initialData(ITEMS.hazard),
    danger: "drain",
    effects,
    seconds: DRAIN_SECONDS,
    until: gameTime + DRAIN_SECONDS,
  } as const;
  const name = typeof source.name === "string" ? source.name : runner.name;
  play.addItem(runner, { id: "", name, img: icon("brain-leak"), type: "hazard", system });
  play.note(text("red.net.card.drained"), { about: runner.id, tone: "grave" });
}

function slow(play: RedPlay, runner: Person): void {
  const { fight } = play.situation;
  play.note(text("red.net.card.slowed"), { about: runner.id, tone: "bad" });
  if (!fight) return;
  const next = nextTurnStamp(fight, runner.id);
  const current = runner.system.netTurn.slowed.filter(
    (stamp) => stamp === next || stamp === roundStamp(play.situation),
  );
  updatePerson(play, runner, { netTurn: { slowed: [...current, next] } });
}

/** Our ruling: N Rounds end with the victim's Nth Turn to begin afterwards. */
function pin(play: RedPlay, runner: Person, rolled: Term): void {
  const { fight, now } = play.situation;
  const rounds = play.sum(text("red.net.effect.pin"), [rolled], { about: runner.id });
  const until = fight
    ? fight.round + rounds - Number(isStillToAct(fight, runner.id))
    : Math.round(now) + rounds * ROUND_SECONDS * 1000;
  const { pinned } = runner.system.run;
  const where = fight?.id ?? "";
  updatePerson(play, runner, {
    run: { pinned: { fight: where, until: Math.max(until, pinned.fight === where ? pinned.until : 0) } },
  });
  play.note(text("red.net.card.pinned", { rounds }), { about: runner.id, tone: "bad" });
}

function wipe(play: RedPlay, holder: Person, effect: NetEffect): void {
  const candidates = softwareOf(holder).filter((item) => isMeantFor(effect, { holder, item }));
  const item = pickAtRandom(play, candidates);
  if (item) destroy(play, { holder, item });
  else play.note(text("red.net.card.nothingToWipe"), { about: holder.id });
}

function strip(play: RedPlay, holder: Person): void {
  const defenders = rezzedOf(holder).filter(({ system }) => system.programClass === "defender");
  const item = pickAtRandom(play, defenders);
  if (item) derezz(play, { holder, item });
}

function mark(play: RedPlay, runner: Person, { by }: Source): void {
  if (!isIce(by) || by.item.system.marked.includes(runner.id)) return;
  play.updateItem(by.holder, by.item, { marked: [...by.item.system.marked, runner.id] });
  play.note(text("red.net.card.marked", { item: by.item.name }), { about: runner.id, tone: "bad" });
}
