import { fixtureAt } from "../../../foundry/fixtures.ts";
import { actorAt } from "../../../foundry/situation.ts";
import { ofType } from "../../../rules/core/fighter.ts";
import { text, type Text } from "../../../rules/core/text.ts";
import {
  branchFrom,
  deepestFloors,
  entranceOf,
  floorAt,
  floorsBelow,
  numberOf,
} from "../../../rules/red/derive/floors.ts";
import { accessPointsOf } from "../../../rules/red/derive/run.ts";
import { FLOOR_KINDS, NET_DIFFICULTIES, type Floor } from "../../../rules/red/model/net.ts";
import type { Architecture, RedGear } from "../../../rules/red/model/types.ts";
import type { Kit } from "../person-kit.ts";
import { linkables, MOST_ICE, stocked } from "./editor-stock.ts";
import { mapView, type MapView } from "./map-view.ts";

const FLOORS_PER_DEMON = 6;

interface OptionView {
  readonly id: string;
  readonly label: string;
  readonly selected?: boolean;
}

type ChipView = Pick<RedGear, "id" | "name" | "img">;

interface FloorView extends Omit<Floor, "links" | "knownTo"> {
  readonly number: string;
  readonly name: string;
  readonly path: string;
  readonly prefix: string;
  readonly fold: string;
  readonly unfolded: boolean;
  readonly kinds: readonly OptionView[];
  readonly parents: readonly OptionView[];
  readonly ice: readonly ChipView[];
  readonly hasRoom: boolean;
  readonly links: readonly (Floor["links"][number] & { readonly gone: boolean })[];
}

interface EditorView extends Pick<Architecture["system"], "wanted" | "manual"> {
  readonly subtitle: string;
  readonly map: MapView;
  readonly difficulties: readonly OptionView[];
  readonly floors: readonly (FloorView & { readonly knownTo: readonly OptionView[] })[];
  readonly ice: readonly OptionView[];
  readonly demonStock: readonly OptionView[];
  readonly linkables: readonly OptionView[];
  readonly demons: readonly ChipView[];
  readonly unplaced: readonly ChipView[];
  readonly iceFloors: readonly OptionView[];
  readonly staff: readonly OptionView[];
  readonly viruses: readonly string[];
  readonly problems: readonly string[];
}

/** An architecture's sheet is its editor. Anyone who may not change it learns nothing from it. */
export function editorView(kit: Kit): EditorView | null {
  const { fighter: net, situation } = kit;
  if (net.type !== "architecture" || !kit.actor.isOwner) return null;
  const { floors, difficulty, staff, viruses, traces, wanted, manual } = net.system;
  const stock = (type: "blackIce" | "demon"): OptionView[] =>
    stocked(situation, type).map(({ id, name }) => ({ id, label: name }));
  const runners = game.actors.filter((actor) => actor.items.some(({ type }) => type === "cyberdeck"));
  const ticks = (ticked: readonly string[]): OptionView[] =>
    runners.map(({ uuid, name }) => ({ id: uuid, label: name, selected: ticked.includes(uuid) }));
  return {
    subtitle: kit.say(
      text("red.net.editor.summary", { floors: floors.length, points: accessPointsOf(net).length }),
    ),
    map: mapView({ situation, net, runner: null, seesAll: true }),
    difficulties: NET_DIFFICULTIES.map((id) => ({
      id,
      label: kit.say(text(`red.net.difficulty.${id}`)),
      selected: id === difficulty,
    })),
    wanted,
    manual,
    floors: floors.map((floor) => ({ ...floorView(kit, net, floor), knownTo: ticks(floor.knownTo) })),
    ice: stock("blackIce"),
    demonStock: stock("demon"),
    linkables: linkables().map(({ id, name }) => ({ id, label: name })),
    demons: ofType(net.items, "demon").map(chipOf),
    unplaced: ofType(net.items, "blackIce")
      .filter(({ system }) => !floorAt(floors, system.floor))
      .map(chipOf),
    iceFloors: floors
      .filter(({ kind }) => kind === "ice")
      .map((floor) => ({ id: floor.id, label: floorName(kit, floors, floor) })),
    staff: ticks(staff),
    viruses: viruses.map(({ runner, changes, note, dv }) => {
      const what = [...changes.map((change) => text(`red.net.virus.${change}`)), ...(note ? [note] : [])];
      return kit.say(
        text("red.net.editor.virus", {
          name: traces.find((each) => each.runner === runner)?.name ?? "?",
          what,
          dv,
        }),
      );
    }),
    problems: problemsOf(net).map((problem) => kit.say(problem)),
  };
}

function chipOf({ id, name, img }: RedGear): ChipView {
  return { id, name, img };
}

function floorName(kit: Kit, floors: readonly Floor[], floor: Floor): string {
  return kit.say(text("red.net.floorNumber", { depth: numberOf(floors, floor) }));
}

function floorView(kit: Kit, net: Architecture, floor: Floor): FloorView {
  const { floors } = net.system;
  const ice = ofType(net.items, "blackIce").filter(({ system }) => system.floor === floor.id);
  const own = branchFrom(floors, floor);
  const fold = `floor-${floor.id}`;
  return {
    ...floor,
    number: numberOf(floors, floor),
    name: floorName(kit, floors, floor),
    path: `floors.${floors.indexOf(floor)}`,
    prefix: `${kit.sheet.id}-${fold}`,
    fold,
    unfolded: kit.sheet.unfolded[fold] === true,
    kinds: FLOOR_KINDS.map((id) => ({
      id,
      label: kit.say(text(`red.net.floor.${id}`)),
      selected: id === floor.kind,
    })),
    parents: floors
      .filter((each) => !own.includes(each))
      .map((each) => ({
        id: each.id,
        label: floorName(kit, floors, each),
        selected: each.id === floor.parent,
      })),
    ice: ice.map(chipOf),
    hasRoom: floor.kind === "ice" && ice.length < MOST_ICE,
    links: floor.links.map((link) => ({ ...link, gone: !fixtureAt(link.id) && !actorAt(link.id) })),
  };
}

/** What the rules say of an architecture's shape. None of it stops a run. */
function problemsOf(net: Architecture): Text[] {
  const { floors } = net.system;
  const entrance = entranceOf(floors);
  if (!entrance) return [];
  const iceOn = ({ id }: Floor): number =>
    ofType(net.items, "blackIce").filter(({ system }) => system.floor === id).length;
  const most = Math.ceil(floors.length / FLOORS_PER_DEMON);
  const named = (key: string, some: readonly Floor[]): Text[] =>
    some.length > 0 ? [text(key, { floors: some.map((floor) => numberOf(floors, floor)) })] : [];
  return [
    ...(floorsBelow(floors, entrance).length > 1 ? [text("red.net.problem.fork")] : []),
    ...named("red.net.problem.deepest", deepestFloors(floors).length > 1 ? deepestFloors(floors) : []),
    ...named(
      "red.net.problem.noIce",
      floors.filter((floor) => floor.kind === "ice" && iceOn(floor) === 0),
    ),
    ...named(
      "red.net.problem.strayIce",
      floors.filter((floor) => iceOn(floor) > (floor.kind === "ice" ? MOST_ICE : 0)),
    ),
    ...(ofType(net.items, "demon").length > most ? [text("red.net.problem.demons", { most })] : []),
  ];
}
