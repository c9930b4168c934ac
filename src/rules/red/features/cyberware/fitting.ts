import { clamp } from "../../../core/data.ts";
import { rollPool } from "../../../core/dice.ts";
import { text, type Text } from "../../../core/text.ts";
import {
  accepts,
  borgwareBonus,
  chromeTree,
  hasRoom,
  isFoundation,
  isSameModel,
  type Site,
} from "../../derive/chrome-tree.ts";
import { has } from "../../derive/effects.ts";
import { findGoods, partsOf } from "../../derive/goods.ts";
import {
  installedImplants,
  isImplant,
  missingImplants,
  tollOf,
  wornHost,
  type Implant,
} from "../../derive/implants.ts";
import { humanityOf, maxHpOf, ownStats } from "../../derive/profile.ts";
import { changeHumanity } from "../../mechanics/accounts.ts";
import { seat } from "../../mechanics/goods.ts";
import { updatePerson } from "../../mechanics/update.ts";
import type { Person, RedOrder, RedPlay, RedSituation } from "../../model/types.ts";

type WithLibrary = Pick<RedSituation, "library">;

/** Why a piece cannot go in, if it cannot. `host` is the id or the name of where it is wanted. */
export function whyNotInstall(
  situation: WithLibrary,
  person: Person,
  piece: Implant,
  host = "",
): Text | null {
  const { family, most, requires, minimumBody, paired } = piece.system.implant;
  const names = { name: person.name, item: piece.name };
  const installed = installedImplants(person);

  const alike = installed.filter((other) =>
    isFoundation(piece)
      ? isFoundation(other) && other.system.implant.family === family
      : isSameModel(other, piece),
  );
  const extra = !isFoundation(piece)
    ? null
    : family === "cyberarm"
      ? "extraArms"
      : family === "cybereye"
        ? "extraEyes"
        : null;
  const limit = most + (extra ? borgwareBonus(person, extra) : 0);
  if (most > 0 && alike.length >= limit) return text("red.refuse.noRoomInBody", { ...names, most: limit });
  if (isSpeedware(piece) && installed.some(isSpeedware)) return text("red.refuse.oneSpeedware", names);

  const needs = missingImplants(person, requires).map(
    (key) => situation.library.find("cyberware", key)?.name ?? key,
  );
  if (needs.length > 0) return text("red.refuse.needsImplants", { ...names, needs });
  if (ownStats(person).body < minimumBody)
    return text("red.refuse.needsBody", { ...names, body: minimumBody });

  const sites = sitesFor(person, piece, host);
  if (sites.some((site) => hasRoom(site, piece))) return null;
  if (sites.length > 0) return text(paired ? "red.refuse.noSlotForPair" : "red.refuse.noFreeSlot", names);
  if (host) return text("red.refuse.wrongHost", names);
  const foundation = situation.library
    .all("cyberware")
    .find(({ system }) => system.implant.holds === (family === "cyberlimb" ? "cyberarm" : family));
  return text("red.refuse.needsImplants", {
    ...names,
    needs: foundation?.name ?? text(`red.family.${family}`),
  });
}

/**
 * Puts carried pieces in, foundations first, and rolls nothing, so that any refusal comes before the first die.
 * It gives them in the order that they went in.
 */
export function fitImplants(
  play: RedPlay,
  order: RedOrder,
  person: Person,
  pieces: readonly Implant[],
  host = "",
): Implant[] {
  const depth = (piece: Implant): number =>
    isFoundation(piece) ? 0 : piece.system.implant.holds === "none" ? 2 : 1;
  const sorted = pieces.toSorted((a, b) => depth(a) - depth(b));
  const { max } = humanityOf(person);
  const fitted: Implant[] = [];
  keepingWounds(play, person, () => {
    for (const piece of sorted) {
      const wanted = isFoundation(piece) ? "" : host;
      const reason = whyNotInstall(play.situation, person, piece, wanted);
      if (reason) play.forbid(order, reason);
      const site = sitesFor(person, piece, wanted).find((each) => hasRoom(each, piece));
      seat(play, person, piece, site?.id ?? "", true);
      const contents = partsOf(person, piece)
        .filter(isImplant)
        .filter(({ system }) => !system.installed);
      for (const option of contents) seat(play, person, option, piece.id, true);
      fitted.push(piece, ...contents.filter((option) => !sorted.includes(option)));
    }
  });
  if (fitted.length > 0)
    play.note(text("red.card.installed", { things: fitted.map(({ name }) => name) }), { about: person.id });
  play.showChange(person, text("red.term.maxHumanity"), max, humanityOf(person).max);
  return fitted;
}

/** Rolls for pieces that have just gone in, or takes their `fixed` loss. Each counts as if it went in by itself. */
export function takeHumanityLoss(
  play: RedPlay,
  person: Person,
  fitted: readonly Implant[],
  fixed = false,
): void {
  const pieces = fitted.filter((piece) => !wornHost(person, piece));
  const { value: before, max } = humanityOf(person);
  let limit = pieces.reduce((sum, piece) => sum + tollOf(piece), max);
  let humanity = before;
  for (const [i, piece] of pieces.entries()) {
    humanity -= piece.system.implant.adapted ? 0 : lossFor(play, person, piece, fixed);
    limit -= tollOf(piece);
    const next = pieces[i + 1];
    const pairGoesOn = piece.system.implant.paired && next && isSameModel(piece, next);
    if (tollOf(piece) > 0 && !pairGoesOn) humanity = Math.min(humanity, limit);
    play.updateItem<{ readonly implant: { readonly adapted: boolean; readonly prepaid: boolean } }>(
      person,
      piece,
      {
        implant: { adapted: true, prepaid: false },
      },
    );
  }
  const reason = pieces.map(({ name }) => name).join(", ");
  if (humanity !== before) changeHumanity(play, person, humanity - before, { cause: "installed", reason });
}

/** Takes a piece out with all that is in it. The options of a quick-change arm stay in the arm. */
export function takeOut(play: RedPlay, person: Person, piece: Implant): Implant[] {
  const { max } = humanityOf(person);
  const { sites } = chromeTree(person);
  const contentsOf = (holder: Implant): Implant[] =>
    sites.find((site) => site.holder === holder)?.pieces ?? [];
  const quick = contentsOf(piece).some(isQuickChange);
  const removed = [piece];
  for (const holder of removed) removed.push(...contentsOf(holder));

  keepingWounds(play, person, () => {
    for (const each of removed) {
      const keepsLoss = quick || each.system.implant.family === "chipware";
      seat(play, person, each, quick && each !== piece ? piece.id : "", false);
      play.updateItem<{ readonly implant: { readonly adapted: boolean } }>(person, each, {
        implant: { adapted: keepsLoss },
      });
    }
  });
  play.note(text("red.card.uninstalled", { things: removed.map(({ name }) => name) }), { about: person.id });
  if (!person.statuses.includes("dead"))
    play.showChange(person, text("red.term.maxHumanity"), max, humanityOf(person).max);
  return removed;
}

/** A chip, or an arm on a mount that its owner is used to, goes in and out as an Action, with no surgery. */
export function needsNoSurgery(person: Person, piece: Implant): boolean {
  const { clinic, family, adapted } = piece.system.implant;
  if (family === "chipware" && clinic === "none") return true;
  const contents = piece.system.installed
    ? (chromeTree(person).sites.find(({ holder }) => holder === piece)?.pieces ?? [])
    : partsOf(person, piece).filter(isImplant);
  return (adapted || piece.system.installed) && contents.some(isQuickChange);
}

/** Worn gear takes an option only when it is asked for by name. */
function sitesFor(person: Person, piece: Implant, host: string): Site[] {
  const sites = chromeTree(person).sites.filter((site) => accepts(site, piece));
  if (!host) return sites.filter(({ holder }) => holder?.type !== "gear");
  const holder = findGoods(person.items, host);
  const named = sites.filter((site) => site.id === (holder?.id ?? host));
  const paired = piece.system.implant.paired && holder?.type !== "gear";
  return paired && named.length > 0 ? [...named, ...sitesFor(person, piece, "")] : named;
}

function lossFor(play: RedPlay, person: Person, piece: Implant, fixed: boolean): number {
  const { fixedLoss, lossDice, lossHalved } = piece.system.implant;
  const label = text("red.field.humanityLoss");
  const audience = { about: person.id, secret: person.id };
  if (fixed || lossDice === 0)
    return fixedLoss && play.sum(label, [{ label: piece.name, value: fixedLoss }], audience);
  const { faces, total } = rollPool(play, lossDice, 6);
  const halving = { label: text("red.term.halved"), value: lossHalved ? -Math.floor(total / 2) : 0 };
  return play.sum(label, [{ label: piece.name, value: total, faces }, halving], audience);
}

/** Our ruling: when chrome changes maximum HP, the HP that are missing stay the same, though nobody drops from it. */
function keepingWounds(play: RedPlay, person: Person, change: () => void): void {
  const before = maxHpOf(person);
  change();
  const after = maxHpOf(person);
  const { value } = person.system.hp;
  if (after === before) return;
  play.showChange(person, text("red.field.maxHp"), before, after);
  if (value > 0) updatePerson(play, person, { hp: { value: clamp(value + after - before, 1, after) } });
}

function isSpeedware(piece: Implant): boolean {
  return piece.type === "cyberware" && has(piece.system.effects, "speedware");
}

function isQuickChange(piece: Implant): boolean {
  return piece.type === "cyberware" && has(piece.system.effects, "quickChange");
}
