import { overlaps } from "../../core/helpers/sight.ts";
import type { Place, Point, Space } from "../../core/space.ts";
import { text } from "../../core/text.ts";
import type { Choice, Defence, FlowFighter, FlowPlay, FlowSituation } from "../model/game.ts";
import { isDown } from "../derive/health.ts";
import { tenths } from "../derive/reach.ts";
import { interruptByMove } from "./treatment.ts";

const COMPASS = [
  { id: "north", x: 0, y: -1 },
  { id: "east", x: 1, y: 0 },
  { id: "south", x: 0, y: 1 },
  { id: "west", x: -1, y: 0 },
  { id: "northEast", x: 1, y: -1 },
  { id: "southEast", x: 1, y: 1 },
  { id: "southWest", x: -1, y: 1 },
  { id: "northWest", x: -1, y: -1 },
];

type Spot = { readonly id: string; readonly to: Point };

/** A Lunge that succeeds carries the defender SPD metres in any open direction. */
export function lungeChoice(play: FlowPlay, { strike, defender }: Defence): Choice {
  const { situation } = play;
  const { id: about, name } = defender;
  const metres = defender.system.skills.spd;
  const spots = isDown(defender) ? [] : openSpots(situation, defender, metres);
  const threat = situation.fighters.get(strike.attacker)?.place;
  const away = ({ to }: Spot): number => (threat ? Math.hypot(to.x - threat.x, to.y - threat.y) : 0);
  const options = spots.map(({ id }) => ({ id, label: text(`combat-flow.compass.${id}`) }));
  return {
    text: text("combat-flow.ask.lunge", { name }),
    options: [...options, { id: "none", label: text("combat-flow.ask.stay") }],
    usual: spots.toSorted((a, b) => away(b) - away(a))[0]?.id ?? "none",
    take(pick: string): null {
      const spot = spots.find(({ id }) => id === pick);
      if (spot) {
        play.move(defender, spot.to);
        const direction = text(`combat-flow.compass.${spot.id}`);
        play.note(text("combat-flow.card.lungesTo", { name, direction }), { about });
        interruptByMove(play, defender);
      } else if (!defender.place) {
        play.note(text("combat-flow.card.lunges", { name, metres }), { about, secret: about });
      }
      return null;
    },
  };
}

/** Our ruling: a token lunges whole squares, at least one, and stops short of a wall or another token. */
function openSpots({ space, fighters }: FlowSituation, lunger: FlowFighter, metres: number): Spot[] {
  const from = lunger.place;
  if (!space || !from) return [];
  const others = [...fighters.values()].flatMap((each) => (each === lunger ? [] : (each.place ?? [])));
  const reach = tenths(Math.max(metres, space.square));
  return COMPASS.flatMap(({ id, x, y }) => {
    let to: Point | undefined;
    for (let squares = 1; tenths(squares * space.square) <= reach; squares++) {
      const step = squares * space.square;
      const next = { ...from, x: from.x + x * step, y: from.y + y * step };
      if (tenths(space.distance(from, next)) > reach || space.walled(from, next)) break;
      if (others.some((other) => blocks(other, next, space))) break;
      to = next;
    }
    return to ? [{ id, to }] : [];
  });
}

/** A token on another floor is not in the way. */
function blocks(other: Place, place: Place, { square }: Space): boolean {
  return overlaps(other, place) && tenths(square - Math.abs(other.elevation - place.elevation)) > 0;
}
