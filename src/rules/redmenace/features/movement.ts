import type { Option } from "../../core/outcome.ts";
import { overlaps } from "../../core/helpers/sight.ts";
import { crosses, type Place } from "../../core/space.ts";
import { text } from "../../core/text.ts";
import { chooserOf, inScene, present, zonesOf } from "../derive/cast.ts";
import { endConditions, hasKind } from "../mechanics/conditions.ts";
import { withConsent } from "../mechanics/consent.ts";
import type { Combatant, MenacePlay, Scene, Zone } from "../model/game.ts";
import { influences } from "../mechanics/modifiers.ts";
import type { AttackType } from "../model/move-shape.ts";
import { inMelee, metresPerMove, placeOf } from "../derive/reach.ts";
import type { Step, StepOf, Steps, Table } from "../model/steps.ts";
import { basicAttack } from "../model/tables.ts";
import { canAttack } from "../mechanics/attack-type.ts";

/** An opponent with Valorant up. */
interface Watch {
  readonly watcher: Combatant;
  readonly type: AttackType;
  readonly move: string;
}

/** What one movement came to, whether it was measured or asked for. */
export interface Journey {
  readonly entered: readonly Zone[];
  readonly provoked: readonly Watch[];
  /** The partners in a Defend who are no longer in melee range. */
  readonly parted: readonly Combatant[];
}

/** Ruling: "cannot move" stops the movement inside other moves too, but not being moved by someone else. */
export function travel(play: MenacePlay, { target, by, forced, to }: StepOf<"travel">, table: Table): Steps {
  const scene = play.situation;
  const mover = present(scene, target);
  if (!mover) return [];
  const about = mover.id;
  const [pin] = forced ? [] : influences(scene, mover, "pinned");
  if (pin) {
    play.note(text("redmenace.refuse.pinned", { name: mover.name, cause: pin.name }), { about });
    return [];
  }

  const from = placeOf(scene, mover);
  if (from && !to) {
    play.update(mover, { stride: { upTo: mover.moved + metresPerMove(scene), forced, provoked: [] } });
    play.note(text("redmenace.card.drag", { name: mover.name, squares: scene.rules.moveSquares }), { about });
    return [];
  }
  if (from && to?.x === from.x && to.y === from.y) return [];
  if (from && to) play.move(mover, to);
  const journey = from ? measure(scene, mover, from) : enquire(play, table, { mover, by, forced });
  play.note(text(forced ? "redmenace.card.isMoved" : "card.moves", { name: mover.name }), {
    about,
  });
  return arrive(play, mover, forced ? { ...journey, provoked: [] } : journey);
}

/** Ruling: a token goes in a straight line, and provokes a watcher if it starts or ends in range. */
export function measure(scene: Scene, mover: Combatant, from: Place): Journey {
  const to = mover.place ?? from;
  const entered = zonesOf(scene).filter(
    ({ place }) => place && !overlaps(from, place) && (overlaps(to, place) || crosses([from, to], place)),
  );
  const provoked = watchesOn(scene, mover).filter(({ watcher, type }) =>
    [from, to].some((place) => canAttack(scene, { attacker: watcher, target: { ...mover, place }, type })),
  );
  const parted = partnersOf(scene, mover).filter(({ place }) => inMelee(scene, to, place) === false);
  return { entered, provoked, parted };
}

/** With no map, one list of ticks says all that a ruler would have. */
function enquire(
  play: MenacePlay,
  table: Table,
  { mover, by, forced }: { mover: Combatant; by: string; forced: boolean },
): Journey {
  const scene = play.situation;
  const zones = zonesOf(scene);
  const partners = partnersOf(scene, mover);
  const watches = (forced ? [] : watchesOn(scene, mover)).filter(({ watcher, type }) =>
    canAttack(scene, { attacker: watcher, target: mover, type }),
  );
  const inReach = watches.filter(({ type, watcher }) => type === "melee" && !watcher.hidden);
  const tick = (key: string, { id, name }: Combatant | Zone): Option => ({ id, label: text(key, { name }) });
  const options = [
    ...zones.map((zone) => tick("redmenace.ask.endsIn", zone)),
    ...inReach.map(({ watcher }) => tick("redmenace.ask.passes", watcher)),
    ...partners.map((partner) => tick("redmenace.ask.staysBy", partner)),
  ];
  const within = zones.filter(({ system }) => system.inside.includes(mover.id));
  const picks =
    options.length === 0
      ? []
      : table.ask({
          fighter: chooserOf(scene, present(scene, by) ?? mover),
          text: text("redmenace.ask.where", { name: mover.name }),
          options,
          many: true,
          fallback: [...within, ...partners].map(({ id }) => id),
        });

  for (const zone of zones.filter((each) => within.includes(each) !== picks.includes(each.id))) {
    const others = zone.system.inside.filter((id) => id !== mover.id);
    play.update(zone, { inside: picks.includes(zone.id) ? [...others, mover.id] : others });
  }
  return {
    entered: zones.filter((zone) => picks.includes(zone.id) && !within.includes(zone)),
    provoked: watches.filter(({ watcher, type }) => type === "ranged" || picks.includes(watcher.id)),
    parted: partners.filter(({ id }) => !picks.includes(id)),
  };
}

export function arrive(play: MenacePlay, mover: Combatant, { entered, provoked, parted }: Journey): Steps {
  for (const partner of parted) {
    endConditions(play, mover, (each) => hasKind(each, "defended") && each.source === partner.id);
    endConditions(play, partner, (each) => hasKind(each, "defended") && each.source === mover.id);
  }
  const hazards = entered.map(({ id }): Step => ({
    kind: "hazard",
    target: mover.id,
    zone: id,
    entering: true,
  }));
  const attacks = provoked.flatMap(({ watcher, type, move }) => {
    play.note(text("redmenace.card.provokes", { name: watcher.name, move }), { about: mover.id });
    const use = { user: watcher.id, move: basicAttack(play.situation).id, targets: [mover.id], type, ap: 0 };
    return withConsent(watcher, mover, [{ kind: "perform", use }]);
  });
  return [...hazards, ...attacks];
}

function watchesOn(scene: Scene, mover: Combatant): Watch[] {
  if (mover.hidden) return [];
  return inScene(scene)
    .filter(({ side }) => side !== mover.side)
    .flatMap((watcher) =>
      influences(scene, watcher, "overwatch")
        .slice(0, 1)
        .map(({ only, name }): Watch => ({
          watcher,
          type: only === "melee" ? "melee" : "ranged",
          move: name,
        })),
    );
}

function partnersOf(scene: Scene, mover: Combatant): Combatant[] {
  const defends = (guard: Combatant, ward: Combatant): boolean =>
    ward.system.conditions.some((each) => hasKind(each, "defended") && each.source === guard.id);
  return inScene(scene).filter((other) => defends(mover, other) || defends(other, mover));
}
