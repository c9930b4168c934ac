import { optionOf } from "../../core/helpers/lookup.ts";
import { distanceBetween } from "../../core/situation.ts";
import { text } from "../../core/text.ts";
import { alliesOf, chooserOf, isTurret, opponentsOf, summonsOf } from "../derive/cast.ts";
import { withConsent } from "../mechanics/consent.ts";
import type { Combatant, MenacePlay, Move, Scene } from "../model/game.ts";
import type { AttackType } from "../model/move-shape.ts";
import { whyNotUse, readyMoves, reopen } from "../derive/moves.ts";
import { inMelee, SLACK } from "../derive/reach.ts";
import type { Step, StepOf, Steps, Table } from "../model/steps.ts";
import { bestType } from "../mechanics/attack-type.ts";

/** What goes off by itself as a fighter's turn ends: its own passive moves, then its turrets'. */
export function automaticMoves(scene: Scene, fighter: Combatant): Steps {
  const passive = readyMoves(scene, fighter, ({ system }) => system.timing === "turnEnd");
  const turrets = summonsOf(scene, fighter).filter(({ system }) => system.acts === "turnEnd");
  return [
    ...passive.map((move): Step => ({ kind: "automatic", user: fighter.id, move: move.id })),
    ...turrets.map((turret): Step => ({
      kind: "automatic",
      user: turret.id,
      move: turret.system.turretMove,
    })),
  ];
}

export function automatic(play: MenacePlay, step: StepOf<"automatic">, table: Table): Steps {
  const scene = play.situation;
  const opened = reopen(scene, step);
  if (!opened || whyNotUse(opened.user, opened.move)) return [];
  const { user, move } = opened;
  const use = { user: user.id, move: move.id, targets: [], type: null, ap: 0 };
  if (move.system.target !== "opponent" && move.system.target !== "ally") return [{ kind: "perform", use }];

  const target = pickTarget(scene, table, opened);
  if (!target) return [];
  if (isTurret(user)) play.update(user, { lastMove: move.id });
  play.note(text("redmenace.card.uses", { name: user.name, move: move.name }), { about: target.id });
  const type = typeAgainst(scene, opened, target) ?? null;
  const performs: Steps = [{ kind: "perform", use: { ...use, targets: [target.id], type } }];
  return move.system.target === "ally" ? performs : withConsent(user, target, performs);
}

type Opened = { readonly user: Combatant; readonly move: Move };

/** Ruling: a passive move takes the nearest, and its player breaks ties. A player aims a turret freely. */
function pickTarget(scene: Scene, table: Table, opened: Opened): Combatant | undefined {
  const { user, move } = opened;
  const { target: wanted, meleeRange, attack } = move.system;
  const away = (other: Combatant): number => distanceBetween(scene, user, other) ?? 0;
  const reachable = (wanted === "ally" ? alliesOf(scene, user) : opponentsOf(scene, user))
    .filter((other) => !meleeRange || inMelee(scene, user.place, other.place) !== false)
    .filter((other) => attack.roll === "none" || typeAgainst(scene, opened, other))
    .sort((a, b) => away(a) - away(b));
  const [nearest] = reachable;
  if (!nearest) return undefined;

  const aimed = isTurret(user) && user.player;
  const options = aimed ? reachable : reachable.filter((other) => away(other) - away(nearest) < SLACK);
  const measured = distanceBetween(scene, user, nearest) !== null;
  if (options.length === 1 || (measured && user.system.reactions === "always")) return nearest;
  const [pick] = table.ask({
    fighter: chooserOf(scene, user),
    text: text(isTurret(user) ? "redmenace.ask.target" : "redmenace.ask.nearest", {
      name: user.name,
      move: move.name,
    }),
    options: options.map(optionOf),
    fallback: [nearest.id],
  });
  return options.find(({ id }) => id === pick) ?? nearest;
}

function typeAgainst(scene: Scene, { user, move }: Opened, target: Combatant): AttackType | undefined {
  const { type } = move.system.attack;
  if (type === "none") return undefined;
  const fixed =
    type === "melee" || type === "ranged" ? type : isTurret(user) ? user.system.turretType : undefined;
  return bestType(scene, { attacker: user, target }, fixed && [fixed]);
}
