import { defineAction } from "../../../core/action.ts";
import { ofType } from "../../../core/fighter.ts";
import { refuse } from "../../../core/refusal.ts";
import { text } from "../../../core/text.ts";
import {
  deckOf,
  hardwareOf,
  installedIn,
  isAmong,
  slotsOf,
  type Deck,
  type Slotted,
} from "../../derive/deck.ts";
import { itemOf } from "../../derive/lookup.ts";
import type { Profile } from "../../derive/profile.ts";
import { requireCalm, takeAction } from "../../mechanics/budget.ts";
import { judge, ROLL_CHOICES, rollCheck } from "../../mechanics/checks.ts";
import { requireReach } from "../../mechanics/range.ts";
import type { Person, RedOrder, RedPlay } from "../../model/types.ts";

/* Work on a deck or a device with one's hands. Sheets offer these, so they import nothing of a run. */

export const LOAD_DECK = defineAction({ id: "loadDeck", run: load });

/** It takes an hour. */
function load(play: RedPlay, order: RedOrder, { person }: Profile): void {
  const item = itemOf(person, order, "program", "blackIce", "hardware");
  const deck = deckOf(person) ?? refuse(text("red.net.refuse.noDeck", { name: person.name }));
  if (item.system.host === deck.id) refuse(text("red.net.refuse.installed", { item: item.name }));
  requireOut(person);
  if (!slotsOf(person, deck, item).fits)
    refuse(text("red.net.refuse.noSlot", { deck: deck.name, item: item.name }));
  requireCalm(play, order);
  slotIn(play, person, deck, item);
  const { used, all } = slotsOf(person, deck);
  play.note(text("red.net.card.installed", { item: item.name, used, all }), { secret: person.id });
}

export function slotIn(play: RedPlay, person: Person, deck: Deck, item: Slotted): void {
  setHost(play, person, item, deck.id);
  if (item.type === "hardware" && item.system.feature === "lock")
    play.updateItem(person, item, { keyedTo: [person.id] });
}

export const UNLOAD_DECK = defineAction({ id: "unloadDeck", run: unload });

function unload(play: RedPlay, order: RedOrder, { person }: Profile): void {
  const item = itemOf(person, order, "program", "blackIce", "hardware");
  if (!item.system.host) refuse(text("red.net.refuse.notInstalled", { item: item.name }));
  requireOut(person);
  if (isLockedOut(person) && installedIn(person, deckOf(person)).includes(item))
    refuse(
      text("red.net.refuse.locked", { item: hardwareOf(person, "lock")?.name ?? "", name: person.name }),
    );
  requireCalm(play, order);
  setHost(play, person, item, "");
  play.note(text("red.net.card.uninstalled", { item: item.name }), { secret: person.id });
}

export const PLUG_IN = defineAction({ id: "plugIn", run: plugIn });

function plugIn(play: RedPlay, order: RedOrder, actor: Profile): void {
  const { person } = actor;
  const deck = itemOf(person, order, "cyberdeck");
  if (deck === deckOf(person)) refuse(text("red.net.refuse.plugged", { item: deck.name }));
  requireOut(person);
  takeAction(play, order, actor);
  for (const each of ofType(person.items, "cyberdeck"))
    play.updateItem(person, each, { plugged: each === deck });
  play.note(text("red.net.card.plugged", { item: deck.name }));
}

export const RESTORE_BACKUP = defineAction({ id: "restoreBackup", run: restore });

/** One Action reinstalls all that the Backup Drive has kept. A use that was spent stays spent. */
function restore(play: RedPlay, order: RedOrder, actor: Profile): void {
  const { person } = actor;
  const kept = ofType(installedIn(person, deckOf(person)), "program").filter(({ system }) => system.backedUp);
  if (kept.length === 0 || !hardwareOf(person, "backup")) refuse(text("red.net.refuse.noBackup"));
  takeAction(play, order, actor);
  for (const item of kept)
    play.updateItem(person, item, { backedUp: false, rez: { value: item.system.rez.max } });
  play.note(text("red.net.card.restored", { items: kept.map(({ name }) => name) }), { secret: person.id });
}

export function isLockedOut(person: Person): boolean {
  const keyedTo = hardwareOf(person, "lock")?.system.keyedTo ?? [];
  return keyedTo.length > 0 && !isAmong(keyedTo, person);
}

export const CRACK_LOCK = defineAction({ id: "crackLock", choices: ROLL_CHOICES, run: crack });

function crack(play: RedPlay, order: RedOrder, actor: Profile): void {
  const { person } = actor;
  const lock = hardwareOf(person, "lock");
  if (!lock || !isLockedOut(person)) refuse(text("red.net.refuse.notLocked"));
  takeAction(play, order, actor);
  if (judge(play, rollCheck(play, actor, { skill: "electronicsSecurityTech", order }), lock.system.rating))
    play.updateItem(person, lock, { keyedTo: [...lock.system.keyedTo, person.id] });
}

export const BYPASS = defineAction({ id: "bypass", choices: ROLL_CHOICES, run: bypass });

/** Minutes of work on a device, which then does nothing for anyone. */
function bypass(play: RedPlay, order: RedOrder, actor: Profile): void {
  const device = play.target(order);
  if (device.type !== "device" || device.system.bypassed)
    refuse(text("red.net.refuse.cannotBypass", { name: device.name }), "target");
  requireCalm(play, order);
  requireReach(play, order, actor.person, device);
  if (
    !judge(play, rollCheck(play, actor, { skill: "electronicsSecurityTech", order }), device.system.bypassDv)
  )
    return;
  play.update(device, { bypassed: true });
  play.note(text("red.field.bypassed"), { about: device.id, tone: "good" });
}

function requireOut({ name, system }: Person): void {
  if (system.run.architecture) refuse(text("red.net.refuse.midRun", { name }));
}

function setHost(play: RedPlay, person: Person, item: Slotted, host: string): void {
  play.updateItem<{ readonly host: string }>(person, item, { host });
}
