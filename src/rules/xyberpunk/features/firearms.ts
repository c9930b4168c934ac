import { defineAction } from "../../core/action.ts";
import { defineChoices, oneOf, oneOfGiven, numberChoice } from "../../core/choices.ts";
import { requireLoaded, requireRoom, setLoaded } from "../../core/helpers/ammunition.ts";
import { ofType } from "../../core/fighter.ts";
import type { Order } from "../../core/order.ts";
import { refuse } from "../../core/refusal.ts";
import { text } from "../../core/text.ts";
import { ammoFor, calibreOf } from "../mechanics/ballistics.ts";
import {
  requireWeapon,
  type Firearm,
  type ItemOf,
  type Person,
  type Weapon,
  type XyberPlay,
} from "../model/game.ts";
import { takeAction } from "../mechanics/turn.ts";
import { MODES, type Ammo, type Mode } from "../model/vocabulary.ts";

const BURST_ROUNDS = 3;

export function requireInHand({ name, system }: Weapon): void {
  if (!system.inHand) refuse(text("xyberpunk.refuse.notInHand", { weapon: name }));
}

export const FIRE_CHOICES = defineChoices({ mode: oneOf(MODES, "single"), rounds: numberChoice(null) });

/** The rounds that an attack fires, if the weapon can make it at all. */
export function roundsToFire(order: Order, firearm: Firearm, mode: Mode): number {
  const { automatic, jammed, loaded, rof } = firearm.system;
  const weapon = firearm.name;
  requireInHand(firearm);
  if (mode !== "single" && !automatic) refuse(text("xyberpunk.refuse.notAutomatic", { weapon }));
  if (jammed) refuse(text("xyberpunk.refuse.jammed", { weapon }));
  requireLoaded(firearm);
  if (mode !== "single" && order.choices.location && order.choices.location !== "anywhere") {
    refuse(text("xyberpunk.refuse.calledBurst"));
  }
  if (mode === "single") return 1;
  if (mode === "burst") return Math.min(BURST_ROUNDS, loaded);
  const most = Math.min(rof, loaded);
  return FIRE_CHOICES.rounds(order, { min: 1, max: most }) ?? most;
}

/** The boxes of one kind of ammunition that fit a firearm, empty ones too. */
function boxesFor({ items }: Person, { system }: Firearm, ammo: Ammo): ItemOf<"xyberAmmo">[] {
  return ofType(items, "xyberAmmo").filter(
    (box) => box.system.ammo === ammo && [system.calibre, ""].includes(box.system.onlyFor),
  );
}

export function spareRounds(owner: Person, firearm: Firearm, ammo: Ammo): number {
  return boxesFor(owner, firearm, ammo).reduce((rounds, box) => rounds + box.system.quantity, 0);
}

const RELOAD_CHOICES = defineChoices({ ammo: oneOfGiven() });

export const RELOAD = defineAction({ id: "reload", choices: RELOAD_CHOICES, run: reload });

/** Fills the magazine with the kind that is chosen, or else the kind it holds, or else any that fits. */
function reload(play: XyberPlay, actor: Person, order: Order): void {
  const firearm = requireFirearm(actor, order);
  const { system, name: weapon } = firearm;
  const fitting = ammoFor(calibreOf(play.situation, system));
  const stocked = fitting.filter((kind) => spareRounds(actor, firearm, kind) > 0);
  const keeps = stocked.includes(system.ammo) || (system.loaded > 0 && fitting.includes(system.ammo));
  const ammo = RELOAD_CHOICES.ammo(order, fitting) ?? (keeps ? system.ammo : (stocked[0] ?? system.ammo));
  const told = { name: actor.name, weapon, ammo: text(`xyberpunk.ammo.${ammo}`) };
  if (ammo === system.ammo) requireRoom(firearm, system.magazine);
  if (!stocked.includes(ammo)) refuse(text("xyberpunk.refuse.noAmmo", told));

  play.title = text("xyberpunk.title.withItem", { item: weapon, action: text("xyberpunk.action.reload") });
  takeAction(play, actor, order);
  if (ammo !== system.ammo) unload(play, actor, firearm);
  let loaded = ammo === system.ammo ? system.loaded : 0;
  for (const box of boxesFor(actor, firearm, ammo)) {
    const rounds = Math.min(box.system.quantity, system.magazine - loaded);
    play.updateItem(actor, box, { quantity: box.system.quantity - rounds });
    loaded += rounds;
  }
  play.note(text("xyberpunk.card.reloads", told));
  play.updateItem(actor, firearm, { ammo });
  setLoaded(play, actor, firearm, loaded);
}

/** Puts the rounds in a firearm back with the spares. */
function unload(play: XyberPlay, owner: Person, firearm: Firearm): void {
  const { ammo, loaded } = firearm.system;
  if (loaded === 0) return;
  const [box] = boxesFor(owner, firearm, ammo);
  if (box) {
    play.updateItem(owner, box, { quantity: box.system.quantity + loaded });
  } else {
    const model = play.situation.library.find("xyberAmmo", ammo);
    if (!model) refuse(text("xyberpunk.refuse.noBox", { key: ammo }));
    play.addItem(owner, { ...model, system: { ...model.system, quantity: loaded } });
  }
}

export const UNJAM = defineAction({ id: "unjam", run: unjam });

function unjam(play: XyberPlay, actor: Person, order: Order): void {
  const firearm = requireFirearm(actor, order);
  const told = { name: actor.name, weapon: firearm.name };
  if (!firearm.system.jammed) refuse(text("xyberpunk.refuse.notJammed", told));
  takeAction(play, actor, order);
  play.updateItem(actor, firearm, { jammed: false });
  play.note(text("xyberpunk.card.unjams", told));
}

export const DRAW = defineAction({ id: "draw", run: draw });

/** Draws a weapon, or picks up a dropped one. */
function draw(play: XyberPlay, actor: Person, order: Order): void {
  const weapon = requireWeapon(actor, order);
  const told = { name: actor.name, weapon: weapon.name };
  if (weapon.system.inHand) refuse(text("xyberpunk.refuse.inHand", told));
  takeAction(play, actor, order);
  play.updateItem<{ inHand: boolean }>(actor, weapon, { inHand: true });
  play.note(text("xyberpunk.card.draws", told), { quiet: true });
}

function requireFirearm(owner: Person, order: Order): Firearm {
  const weapon = requireWeapon(owner, order);
  return weapon.type === "xyberWeapon"
    ? weapon
    : refuse(text("xyberpunk.refuse.notFirearm", { weapon: weapon.name }));
}
