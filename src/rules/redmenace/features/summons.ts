import { requirePacked } from "../../core/helpers/lookup.ts";
import { newcomer } from "../../core/helpers/markers.ts";
import { initialData } from "../../core/shape.ts";
import type { Place } from "../../core/space.ts";
import { text } from "../../core/text.ts";
import { canAfford, spend } from "../mechanics/action-points.ts";
import { isAwake, ownerOf, present, summonsOf } from "../derive/cast.ts";
import { lingering } from "../mechanics/conditions.ts";
import type { Combatant, MenacePlay, Scene, Summon } from "../model/game.ts";
import { movesOf } from "../derive/moves.ts";
import { placeOf, placesBeside, squareAt } from "../derive/reach.ts";
import { priced } from "../mechanics/reactions.ts";
import { removeSummon } from "../mechanics/scene.ts";
import { ACTORS } from "../model/shapes.ts";
import type { StepOf, Steps, Table } from "../model/steps.ts";
import { packMove } from "../model/tables.ts";

/** Less than the gap between tied fighters, so nobody comes between a goon and its owner. */
const JUST_AFTER = 0.0001;

export function initiativeAfter(owner: Combatant): number {
  return (owner.initiative ?? 0) - JUST_AFTER;
}

/** Ruling: a summon appears beside its owner, and a second of a kind replaces the first. */
export function summon(play: MenacePlay, owner: Combatant, key: string): void {
  const scene = play.situation;
  const blueprint = requirePacked(scene, "menaceBlueprint", key);
  const { hp, melee, range, defense, acts, turretMove, turretType } = blueprint.system;
  for (const older of summonsOf(scene, owner)) if (older.system.blueprint === key) removeSummon(play, older);

  const summoned = play.summon<Summon>(owner, {
    ...newcomer(owner, blueprint),
    type: "menaceSummon",
    system: {
      ...initialData(ACTORS.menaceSummon),
      ...{ hp: { value: hp, max: hp }, melee, range, defense, acts, turretMove, turretType },
      ...{ owner: owner.id, blueprint: key, reactions: owner.system.reactions },
    },
    place: placeFor(scene, owner),
    initiative: scene.fight && acts === "ownTurn" ? initiativeAfter(owner) : null,
  });
  play.note(text("redmenace.card.arrives", { name: summoned.name }));
  if (acts === "always") keepActive(play, summoned);
}

function placeFor(scene: Scene, owner: Combatant): Place | null {
  const place = placeOf(scene, owner);
  if (!place) return null;
  const square = squareAt(scene, place, place);
  return placesBeside(scene, place, square)[0] ?? square;
}

/** Ruling: the Security Turret's Valorant is always on. */
function keepActive(play: MenacePlay, turret: Summon): void {
  const { turretMove, turretType } = turret.system;
  const move = packMove(play.situation, turretMove);
  const effects = move.system.effects.map((effect) =>
    effect.only === "chosen" ? { ...effect, only: turretType } : effect,
  );
  const standing = lingering(play.situation, { user: turret, move }, effects);
  play.update(turret, {
    conditions: [{ ...standing, lasts: "scene", name: move.name, upkeep: 0, seals: "" }],
  });
}

/** As its owner's turn starts, a goon is either paid for or left to the GM. */
export function direct(play: MenacePlay, step: StepOf<"direct">, table: Table): Steps {
  const scene = play.situation;
  const goon = present(scene, step.target);
  if (goon?.type !== "menaceSummon") return [];
  const owner = ownerOf(scene, goon);
  const calls = movesOf(scene, owner).find(({ system }) =>
    system.effects.some((effect) => effect.summon === goon.system.blueprint),
  );
  const ap = calls?.system.upkeep ?? 0;
  // The GM directs an NPC's goon either way, so there is nothing to buy.
  if (ap === 0 || !owner.player) return [];

  const able = canAfford(scene, owner, ap) && isAwake(owner);
  const [answer] = !able
    ? []
    : table.ask({
        fighter: owner.id,
        text: text("redmenace.ask.direct", { name: owner.name, goon: goon.name }),
        options: [
          { id: "direct", label: priced(scene, text("redmenace.ask.directIt"), ap) },
          { id: "none", label: text("redmenace.ask.leaveIt") },
        ],
        fallback: ["none"],
      });
  const directed = answer === "direct";
  if (directed) spend(play, owner, ap);
  play.update(goon, { directed });
  play.note(
    text(directed ? "redmenace.card.directed" : "redmenace.card.undirected", {
      name: owner.name,
      goon: goon.name,
    }),
  );
  return [];
}
