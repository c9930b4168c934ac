import { optionOf } from "../../core/helpers/lookup.ts";
import { newcomer } from "../../core/helpers/markers.ts";
import { initialData } from "../../core/shape.ts";
import { text } from "../../core/text.ts";
import { chooserOf, covers, inScene, present, zonesOf } from "../derive/cast.ts";
import { lingering, untilText } from "../mechanics/conditions.ts";
import type { Combatant, MenacePlay, Scene, Zone } from "../model/game.ts";
import { damageOf, settle } from "./land.ts";
import { reopen } from "../derive/moves.ts";
import { isInside, locationSize, placeOf, squareAt } from "../derive/reach.ts";
import { ACTORS } from "../model/shapes.ts";
import type { StepOf, Steps, Table, Use } from "../model/steps.ts";

export function markZone(play: MenacePlay, use: Use, table: Table): Steps {
  const scene = play.situation;
  const opened = reopen(scene, use);
  if (!opened) return [];
  const { user, move } = opened;
  const standing = placeOf(scene, user);
  const size = locationSize(scene);
  const place = standing && {
    ...squareAt(scene, standing, use.point ?? standing),
    width: size,
    height: size,
  };

  // Nobody stands in a zone's place as its target, so such an effect is for whoever is there.
  const felt = move.system.effects.map((effect) =>
    effect.on === "target" ? { ...effect, on: "everyone" as const } : effect,
  );
  const effects = settle(scene, table, { ...opened, use: { pick: use.type ?? "ranged", ...use } }, felt);
  const affected = inScene(scene).filter(
    (each) => !each.hidden && effects.some((effect) => effect.kind !== "trap" && covers(effect, user, each)),
  );
  const likely = move.system.target === "here" || affected.length === 1 ? [user.id] : use.targets;
  const inside =
    place || affected.length === 0
      ? []
      : table.ask({
          fighter: chooserOf(scene, user),
          text: text("redmenace.ask.inside", { move: move.name }),
          options: affected.map(optionOf),
          many: true,
          fallback: likely.filter((id) => affected.some((each) => each.id === id)),
        });

  const zone = lingering(scene, opened, effects);
  const system = { ...initialData(ACTORS.menaceZone), zone, inside };
  play.summon<Zone>(user, { ...newcomer(user, move), type: "menaceZone", system, place });
  play.note(text("redmenace.card.marks", { move: move.name, until: untilText(scene, zone) }));
  return [];
}

/** The zones that a fighter ends its turn in. */
export function hazardsUnder(scene: Scene, fighter: Combatant): Steps {
  return zonesOf(scene)
    .filter((zone) => isInside(fighter, zone))
    .map((zone) => ({ kind: "hazard", target: fighter.id, zone: zone.id, entering: false }));
}

/** Ruling: a trap is spent whether or not it hurts, and a zone hurts each fighter once in a turn at most. */
export function hazard(play: MenacePlay, step: StepOf<"hazard">): Steps {
  const scene = play.situation;
  const target = present(scene, step.target);
  const zone = zonesOf(scene).find(({ id }) => id === step.zone);
  if (!target || !zone) return [];
  const user = scene.fighters.get(zone.system.zone.source) ?? zone;
  const effects = zone.system.zone.effects.filter((effect) => covers(effect, user, target));
  const hurts = (amount: number): Steps =>
    amount > 0 ? [{ kind: "hurt", target: target.id, amount, type: null }] : [];
  const about = target.id;

  const trap = effects.find(({ kind }) => kind === "trap");
  if (trap && step.entering) {
    const face = play.diceFor("save", about).roll(20);
    const caught = face <= trap.threshold;
    const verdict = text(caught ? "redmenace.card.trapped" : "redmenace.card.notTrapped");
    play.verdict(caught ? "bad" : "good", verdict, { about, detail: face });
    play.dismiss(zone);
    return hurts(caught ? trap.amount : 0);
  }

  const amount = damageOf(scene, effects);
  if (amount === 0 || zone.system.burned.includes(about)) return [];
  if (scene.fight) play.update(zone, { burned: [...zone.system.burned, about] });
  play.note(text("redmenace.card.caughtIn", { move: zone.name }), { about });
  return hurts(amount);
}
