import { say } from "../../../foundry/words.ts";
import { text, type Word } from "../../../rules/core/text.ts";
import { depthOf, entranceOf, floorsBelow, numberOf } from "../../../rules/red/derive/floors.ts";
import {
  floorIdOf,
  holdOf,
  iceIn,
  isClosed,
  isRezzed,
  mapOf,
  nameOf,
  runOf,
  runsIn,
  type Ice,
} from "../../../rules/red/derive/run.ts";
import type { Floor } from "../../../rules/red/model/net.ts";
import type { Architecture, Person, RedSituation } from "../../../rules/red/model/types.ts";
import type { ButtonView } from "../../offers/buttons.ts";

/** Whose knowledge a map is drawn from. */
export interface Sight {
  readonly situation: RedSituation;
  readonly net: Architecture;
  readonly runner: Person | null;
  /** The GM also sees what the runner has not found, and every number. */
  readonly seesAll: boolean;
}

interface Face {
  readonly name: string;
  readonly img: string;
  readonly kind: "self" | "runner" | "ice" | "hunting" | "down";
}

export interface TileView {
  readonly depth: number;
  readonly number: string;
  readonly column: number;
  /** How many columns to the left the floor above it is. */
  readonly reach: number;
  readonly kind: Floor["kind"] | "unknown";
  readonly glyph: string;
  readonly title: string;
  readonly detail: string;
  readonly dv: string;
  readonly done: boolean;
  readonly here: boolean;
  readonly unfound: boolean;
  readonly faces: readonly Face[];
  readonly move: ButtonView | undefined;
  readonly spoken: string;
}

export interface MapView {
  readonly columns: number;
  readonly tiles: readonly TileView[];
}

const GLYPHS = { password: "lock", file: "file-lines", node: "microchip", ice: "skull", unknown: "question" };

/** A player's map has only the floors that the runner has found, and the exits from the one underfoot. */
export function mapView(sight: Sight, moveTo?: (floor: Floor) => ButtonView | undefined): MapView {
  const { net, runner, seesAll } = sight;
  const { floors } = net.system;
  const seen = runner ? mapOf(runner, net).seen : [];
  const here = floorUnder(sight);
  const isDrawn = ({ id, parent }: Floor): boolean =>
    seesAll || seen.includes(id) || (parent !== "" && parent === here?.id);
  const tiles: TileView[] = [];
  let columns = 0;
  const draw = (floor: Floor, above: number): void => {
    const [column, depth] = [columns, depthOf(floors, floor)];
    const isKnown = seesAll || seen.includes(floor.id);
    const look = isKnown ? knownLook(sight, floor) : unknownLook();
    const move = floor === here ? undefined : moveTo?.(floor);
    const number = numberSeen(sight, floor);
    const spoken = say(
      text("red.net.card.floor", { depth: number, kind: [look.title, look.detail].filter(Boolean) }),
    );
    const unfound = seesAll && !!runner && !seen.includes(floor.id);
    tiles.push({
      ...look,
      depth,
      number,
      column: column + 1,
      reach: column - above,
      here: floor === here,
      unfound,
      move,
      spoken,
    });
    const below = floorsBelow(floors, floor).filter(isDrawn);
    for (const each of below) draw(each, column);
    if (below.length === 0) columns++;
  };
  const entrance = entranceOf(floors);
  if (entrance && isDrawn(entrance)) draw(entrance, 0);
  return { columns, tiles };
}

export function numberSeen({ net: { system }, seesAll }: Sight, floor: Floor): string {
  return seesAll ? numberOf(system.floors, floor) : String(depthOf(system.floors, floor));
}

function floorUnder({ situation, net, runner }: Sight): Floor | undefined {
  const run = runOf(situation, runner);
  return run?.net.id === net.id ? run.floor : undefined;
}

export type Look = Pick<TileView, "kind" | "glyph" | "title" | "detail" | "dv" | "done" | "faces">;

function unknownLook(): Look {
  return {
    kind: "unknown",
    glyph: GLYPHS.unknown,
    title: say(text("red.net.unexplored")),
    detail: "",
    dv: "",
    done: false,
    faces: [],
  };
}

export function knownLook(sight: Sight, floor: Floor): Look {
  const { kind, label, dv } = floor;
  const { done, state } = stateOf(sight, floor);
  const ice = sight.net.items.flatMap((item) =>
    item.type === "blackIce" && item.system.floor === floor.id ? item.name : [],
  );
  return {
    kind,
    glyph: kind === "password" && done ? "lock-open" : GLYPHS[kind],
    title: say(kind === "ice" && ice.length > 0 ? ice : text(`red.net.floor.${kind}`)),
    detail: [label, say(state)].filter(Boolean).join(" · "),
    dv: sight.seesAll && kind !== "ice" ? say(text("red.net.card.dv", { dv })) : "",
    done,
    faces: facesOn(sight, floor),
  };
}

function stateOf(sight: Sight, floor: Floor): { done: boolean; state: Word } {
  const { situation, net, runner, seesAll } = sight;
  const yes = (done: boolean, key: string): { done: boolean; state: Word } => ({
    done,
    state: done ? text(key) : "",
  });
  if (floor.kind === "password")
    return yes(
      runner ? !isClosed({ runner, net, floor }, floor) : net.system.opened.includes(floor.id),
      "red.net.state.open",
    );
  if (floor.kind === "file")
    return yes(!!runner && mapOf(runner, net).identified.includes(floor.id), "red.net.state.identified");
  if (floor.kind === "ice") return { done: false, state: "" };
  const { by } = holdOf(situation, net, floor);
  const isOwn = !!by && by.holder === runner;
  const isTold = by && (seesAll || isOwn || floor === floorUnder(sight));
  return { done: isOwn, state: isTold ? text("red.net.state.held", { name: nameOf(by) }) : "" };
}

/** A player sees who shares the runner's floor, and their own side's runners wherever those are. */
function facesOn(sight: Sight, floor: Floor): Face[] {
  const { situation, net, runner, seesAll } = sight;
  const inView = seesAll || floor === floorUnder(sight);
  const runners = runsIn(situation, net)
    .filter((run) => run.floor === floor && (inView || run.runner.player))
    .map(({ runner: each }): Face => ({
      name: each.name,
      img: each.img,
      kind: each === runner ? "self" : "runner",
    }));
  const hasMet = ({ holder, item }: Ice): boolean =>
    holder === runner ||
    !!runner?.system.run.met.some(
      (each) => each.holder === holder.id && each.item === item.id && !item.system.prey.fighter,
    );
  const ice = iceIn(situation, net)
    .filter((each) => floorIdOf(each) === floor.id && (inView || hasMet(each)))
    .map((each): Face => {
      const stirring = each.item.system.prey.fighter ? "hunting" : "ice";
      return { name: each.item.name, img: each.item.img, kind: isRezzed(each) ? stirring : "down" };
    });
  return [...runners, ...ice];
}
