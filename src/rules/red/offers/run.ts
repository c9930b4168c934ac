import { ofType } from "../../core/fighter.ts";
import type { Input, Offer } from "../../core/offer.ts";
import { signed, text } from "../../core/text.ts";
import { isAttacker, softwareOf, type Software } from "../derive/deck.ts";
import { profileOf } from "../derive/profile.ts";
import {
  holdOf,
  isClosed,
  isIce,
  keyOf,
  mapOf,
  nameOf,
  targetsOf,
  type NetTarget,
  type Run,
} from "../derive/run.ts";
import {
  BACKDOOR,
  CLOAK,
  CONTROL,
  COPY_FILE,
  EYE_DEE,
  fileId,
  PATHFINDER,
} from "../features/netrun/abilities.ts";
import { interfaceTerms } from "../features/netrun/checks.ts";
import { JACK_OUT } from "../features/netrun/jacking.ts";
import { exitsOf, GO_TO, SLIDE } from "../features/netrun/moving.ts";
import { heldNodes, OPERATE_DEVICE, statesFor, WATCH, type Link } from "../features/netrun/operating.ts";
import { REZ, RUN_ATTACKER, SWITCH_OFF, targetsFor, ZAP } from "../features/netrun/programs.ts";
import { isAtBottom, knownIce, REMOVE_VIRUS, VIRUS, virusesFound } from "../features/netrun/virus.ts";
import { roundStamp } from "../mechanics/clock.ts";
import { VIRUS_KINDS, type Floor, type NetCheck } from "../model/net.ts";
import type { Architecture, RedSituation } from "../model/types.ts";
import { offer, rolled, type RollDialog } from "./inputs.ts";
import { totalOf } from "../../core/sum.ts";

/* The buttons of a runner who is jacked in. None says anything that the runner has not found out. */

const ALONE = { targets: [] };

/** Every one of them. The run panel draws each kind in its own place. */
export function runOffers(situation: RedSituation, run: Run): Offer[] {
  const links = heldNodes(situation, run).flatMap((node) => node.links);
  return [
    ...floorOffers(situation, run),
    ...abilityOffers(situation, run),
    ...exitsOf(run).map(moveOffer),
    ...targetsOf(situation, run).flatMap((target) => targetOffers(situation, run, target)),
    ...softwareOf(run.runner).flatMap((item) => switchOffer(situation, item) ?? []),
    ...links.flatMap((link) =>
      deviceOffers(situation, run.net, link, rolled(profileOf(run.runner, situation.rules))),
    ),
  ];
}

function check(
  situation: RedSituation,
  { runner }: Run,
  kind: NetCheck,
): RollDialog & Pick<Offer, "targets" | "detail"> {
  const detail = signed(totalOf(interfaceTerms(situation, runner, kind)));
  return { ...ALONE, detail, ...rolled(profileOf(runner, situation.rules)) };
}

export function moveOffer({ id }: Floor): Offer {
  return offer(GO_TO, "sheet", { ...ALONE, choices: { floor: id } });
}

/** What can be done to the floor underfoot. */
export function floorOffers(situation: RedSituation, run: Run): Offer[] {
  const { runner, net, floor } = run;
  const offers = [];
  if (isClosed(run, floor))
    offers.push(offer(BACKDOOR, "attack", { glyph: "key", ...check(situation, run, "backdoor") }));
  if (floor.kind === "node" && holdOf(situation, net, floor).by?.holder !== runner)
    offers.push(offer(CONTROL, "attack", { glyph: "gamepad", ...check(situation, run, "control") }));
  if (floor.kind === "file" && !mapOf(runner, net).identified.includes(floor.id))
    offers.push(offer(EYE_DEE, "attack", { glyph: "eye", ...check(situation, run, "eyeDee") }));
  if (floor.kind === "file" && !runner.system.netFiles.some(({ id }) => id === fileId(net, floor)))
    offers.push(offer(COPY_FILE, "action", { ...ALONE, glyph: "copy" }));
  if (!isAtBottom(run)) return offers;
  offers.push(virusOffer(situation, run));
  if (virusesFound(run).length > 0)
    offers.push(offer(REMOVE_VIRUS, "action", { glyph: "syringe", ...check(situation, run, "virus") }));
  return offers;
}

function virusOffer(situation: RedSituation, run: Run): Offer {
  const { paid, actions } = run.runner.system.run.virus;
  const roll = { glyph: "virus", ...check(situation, run, "virus") };
  if (actions > 0)
    return offer(VIRUS, "attack", { ...roll, detail: text("red.net.outOf", { left: paid, all: actions }) });
  const ice = knownIce(situation, run).map((each) => ({ id: keyOf(each), label: nameOf(each) }));
  const kinds = VIRUS_KINDS.filter((id) => id !== "disable" || ice.length > 0).map((id) => ({
    id,
    label: text(`red.net.virus.${id}`),
  }));
  const inputs: Input<"changes" | "target" | "note">[] = [
    { kind: "many", name: "changes", label: text("red.net.input.changes"), options: kinds },
    { kind: "text", name: "note", label: text("red.net.input.note") },
  ];
  if (ice.length > 0)
    inputs.push({ kind: "one", name: "target", label: text("red.net.input.target"), options: ice });
  return offer(VIRUS, "action", {
    ...roll,
    ask: true,
    inputs: [...inputs, ...roll.inputs.filter(({ name }) => name === "luck")],
  });
}

/** What can be done on any floor. */
export function abilityOffers(situation: RedSituation, run: Run): Offer[] {
  const unsafe = {
    label: text("red.net.pullPlug"),
    hint: text("red.net.pullPlugTip"),
    choices: { unsafe: true },
  };
  return [
    offer(PATHFINDER, "action", { glyph: "route", ...check(situation, run, "pathfinder") }),
    offer(CLOAK, "action", { glyph: "user-secret", ...check(situation, run, "cloak") }),
    offer(JACK_OUT, "action", { ...ALONE, glyph: "right-from-bracket" }),
    offer(JACK_OUT, "item", { ...ALONE, ...unsafe, ask: true }),
  ];
}

/** Of several copies of an Attacker, the button runs one that is still ready. */
export function targetOffers(situation: RedSituation, run: Run, target: NetTarget): Offer[] {
  const { runner } = run;
  const choices = { target: keyOf(target) };
  const fitting = softwareOf(runner).filter((item) =>
    targetsFor(situation, run, item).some((each) => keyOf(each) === choices.target),
  );
  const isSpent = (item: Software): boolean =>
    (item.type === "program" && item.system.used) || item.system.switchedOn === roundStamp(situation);
  const attackers = fitting.filter(isAttacker).toSorted((a, b) => Number(isSpent(b)) - Number(isSpent(a)));
  const byName = new Map([...fitting.filter(isAttacker), ...attackers].map((item) => [item.name, item]));
  const zap = check(situation, run, "zap");
  const plain = totalOf(interfaceTerms(situation, runner));
  const isAfterMe =
    isIce(target) && target.item.system.prey.fighter === runner.id && !target.item.system.prey.item;
  return [
    ...[...byName.values()].map(({ id, name, system }) =>
      offer(RUN_ATTACKER, "attack", {
        ...zap,
        item: id,
        choices,
        label: name,
        hint: text("red.net.attackerTip"),
        detail: signed(plain + system.atk),
      }),
    ),
    offer(ZAP, "attack", { ...zap, choices, glyph: "bolt" }),
    ...ofType(fitting, "blackIce")
      .filter(({ system }) => !system.on)
      .map(({ id, name }) =>
        offer(REZ, "action", { ...ALONE, item: id, choices, label: text("red.net.setOn", { item: name }) }),
      ),
    ...(isAfterMe ? slideOffers(situation, run, choices.target) : []),
  ];
}

function slideOffers(situation: RedSituation, run: Run, target: string): Offer[] {
  const exits = exitsOf(run).filter(({ parent }) => parent !== run.floor.id || !isClosed(run, run.floor));
  const below = exits.filter(({ parent }) => parent === run.floor.id);
  return exits.map((floor) => {
    const way = below.indexOf(floor) + 1;
    const down = below.length > 1 ? text("red.net.slideWay", { way }) : text("red.net.slideDown");
    const label = way === 0 ? text("red.net.slideUp") : down;
    return offer(SLIDE, "action", {
      ...check(situation, run, "slide"),
      label,
      choices: { floor: floor.id, target },
    });
  });
}

/** Attackers have no switch, and in a combat ICE is switched on by being set on a target. */
export function switchOffer({ fight }: RedSituation, item: Software): Offer | undefined {
  const own = { ...ALONE, item: item.id };
  if (item.system.on) return offer(SWITCH_OFF, "item", own);
  return isAttacker(item) || (item.type === "blackIce" && fight) ? undefined : offer(REZ, "item", own);
}

/** A weapon is fired at the user's target on the map. */
export function deviceOffers(
  situation: RedSituation,
  net: Architecture,
  link: Link,
  roll: Partial<RollDialog> = {},
): Offer[] {
  const operate = (
    details: Parameters<typeof offer<NonNullable<typeof OPERATE_DEVICE.choices>>>[2],
    group: Offer["group"] = "action",
  ): Offer => offer(OPERATE_DEVICE, group, { ...details, choices: { device: link.id, ...details?.choices } });
  const fixture = net.fixtures?.find(({ id }) => id === link.id);
  if (fixture)
    return statesFor(fixture).map((state) => {
      const verb = state === "closed" && fixture.state === "locked" ? "unlocked" : state;
      return operate({ ...ALONE, label: text(`red.net.switch.${verb}`), choices: { state } });
    });

  const device = situation.fighters.get(link.id);
  if (device?.type !== "device") return [];
  const kind = device.system.device;
  if (kind === "trap") return [operate({ label: text("red.net.spring") }, "attack")];
  const weapons = ofType(device.items, "weapon");
  const move = {
    glyph: "arrows-up-down-left-right",
    label: text("red.action.goTo"),
    hint: text("red.net.moveTip"),
  };
  return [
    ...weapons.map(({ id, name }) =>
      operate({ ...roll, glyph: "crosshairs", label: name, choices: { weapon: id } }, "attack"),
    ),
    ...(kind === "drone" ? [operate({ ...move, choices: { move: true } })] : []),
    ...(kind === "turret"
      ? []
      : [offer(WATCH, "action", { ...ALONE, glyph: "video", choices: { device: link.id } })]),
  ];
}
