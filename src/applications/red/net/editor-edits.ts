import { FOUNDRY_DICE } from "../../../foundry/dice.ts";
import { cornerAt } from "../../../foundry/map.ts";
import { actorAt, situationOnScreen } from "../../../foundry/situation.ts";
import { warn } from "../../../foundry/words.ts";
import { ofType } from "../../../rules/core/fighter.ts";
import { Refused } from "../../../rules/core/refusal.ts";
import type { Situation } from "../../../rules/core/situation.ts";
import { text } from "../../../rules/core/text.ts";
import { deepestFloors, floorAt, floorsBelow, nextFloorId } from "../../../rules/red/derive/floors.ts";
import { architectureAt } from "../../../rules/red/derive/run.ts";
import { generate } from "../../../rules/red/features/netrun/generator.ts";
import { JACK_IN } from "../../../rules/red/features/netrun/jacking.ts";
import { offer } from "../../../rules/red/offers/inputs.ts";
import { perform } from "../../offers/perform.ts";
import { BLANK_FLOOR, FLOOR_KINDS, type Floor } from "../../../rules/red/model/net.ts";
import type { Architecture, RedGear, RedSituation } from "../../../rules/red/model/types.ts";
import { WHOLE_RED } from "../../../rules/red/whole.ts";
import { confirm } from "../../dialogs.ts";
import { saveEdit } from "../../forms/editable.ts";
import { pickPoint } from "../../offers/pick-point.ts";
import { editableOf } from "../../sheets/document-form.ts";
import { linkables, stocked, type Linkable } from "./editor-stock.ts";

/** A click or a pick in the editor, and the architecture as it stands. */
interface Edit {
  readonly actor: Actor.Implementation;
  readonly situation: RedSituation;
  readonly net: Architecture;
  readonly floor: Floor | undefined;
  readonly value: string;
}

/** How far from a door, a light or a device a click may be and still pick it. */
const PICKING_METRES = 3;

const EDITS: Readonly<Record<string, (edit: Edit) => Promise<unknown>>> = {
  generate: regenerate,
  addFloor,
  removeFloor,
  addIce,
  addDemon: (edit) =>
    addItems(
      edit.actor,
      stocked(edit.situation, "demon").filter(({ id }) => id === edit.value),
    ),
  link: (edit) =>
    link(
      edit,
      linkables().find(({ id }) => id === edit.value),
    ),
  pickLink,
  placeAccessPoint,
  jackIn,
};

/** Does what a control with a `data-edit-net` says. Building an architecture is an ordinary save, with no card. */
export async function editArchitecture(
  actor: Actor.Implementation,
  control: HTMLElement,
  value: string,
): Promise<void> {
  // A field that was typed in just before this click must be stored first.
  await saveEdit(editableOf(actor), {});
  const situation = redSituation(actor);
  const net = architectureAt(situation, actor.uuid);
  if (!net) return warn(text("offer.notInPlay"));
  const floor = floorAt(net.system.floors, control.closest<HTMLElement>("[data-floor]")?.dataset.floor ?? "");
  try {
    await EDITS[control.dataset.editNet ?? ""]?.({ actor, situation, net, floor, value });
  } catch (error) {
    if (!(error instanceof Refused)) throw error;
    warn(error.refusal.reason);
  }
}

async function regenerate({ actor, situation, net }: Edit): Promise<void> {
  const { difficulty, wanted, floors: old } = net.system;
  if (net.system.present.length > 0) return warn(text("red.net.editor.inUse"));
  const size = { floors: wanted.floors ?? undefined, branches: wanted.branches ?? undefined };
  const { floors, ice } = generate(situation, FOUNDRY_DICE, { difficulty, ...size });
  const message = text("red.net.editor.replace", { floors: old.length });
  if (old.length > 0 && !(await confirm({ title: net.name, message, yes: text("red.net.editor.generate") })))
    return;
  // New ids, so that no runner's map of the old floors shows the new ones.
  const first = Number(nextId(net)) - 1;
  const moved = (id: string): string => (id ? String(Number(id) + first) : id);
  await removeIce(actor, net, () => true);
  await addItems(
    actor,
    ice.map((item) => ({ ...item, system: { ...item.system, floor: moved(item.system.floor) } })),
  );
  await saveFloors(
    actor,
    net,
    floors.map((floor) => ({ ...floor, id: moved(floor.id), parent: moved(floor.parent) })),
  );
}

/** `value` is a kind of floor, or else the ICE to put on a new one. It goes under the given floor, or the deepest. */
async function addFloor(edit: Edit): Promise<void> {
  const { actor, situation, net, value } = edit;
  const { floors, difficulty } = net.system;
  const kind = FLOOR_KINDS.find((each) => each === value) ?? "ice";
  const dv =
    kind === "ice" ? 0 : (situation.library.find("floorTable", `${difficulty}-floors`)?.system.dv ?? 0);
  const parent = (edit.floor ?? deepestFloors(floors)[0])?.id ?? "";
  const floor = { ...BLANK_FLOOR, id: nextId(net), parent, kind, dv };
  await saveFloors(actor, net, [...floors, floor]);
  if (kind === "ice") await addIce({ ...edit, floor });
}

function addIce({ actor, situation, floor, value }: Edit): Promise<unknown> {
  const models = ofType(stocked(situation, "blackIce"), "blackIce").filter(({ id }) => id === value);
  return addItems(
    actor,
    models.map((item) => ({ ...item, system: { ...item.system, floor: floor?.id ?? "" } })),
  );
}

/** What hung from it moves up. If it was the entrance, the first of those becomes the entrance. */
async function removeFloor({ actor, net, floor }: Edit): Promise<void> {
  if (!floor) return;
  const { floors } = net.system;
  const hasWork = floor.label || floor.contents || floor.notes || floor.links.length > 0;
  const message = text("red.net.editor.reallyRemove");
  if (hasWork && !(await confirm({ title: net.name, message, yes: text("sheet.delete") }))) return;
  const [heir] = floorsBelow(floors, floor);
  const parentFor = (each: Floor): string =>
    floor.parent || each === heir ? floor.parent : (heir?.id ?? "");
  await removeIce(actor, net, (id) => id === floor.id);
  const kept = floors.filter((each) => each !== floor);
  await saveFloors(
    actor,
    net,
    kept.map((each) => (each.parent === floor.id ? { ...each, parent: parentFor(each) } : each)),
  );
}

async function pickLink(edit: Edit): Promise<void> {
  const point = await pickPoint(text("red.net.editor.pickWhat"));
  if (!point) return;
  const away = ({ place }: Linkable): number =>
    place ? Math.hypot(place.x - point.x, place.y - point.y) : Infinity;
  const [nearest] = linkables()
    .filter((each) => away(each) <= PICKING_METRES)
    .sort((a, b) => away(a) - away(b));
  const net = architectureAt(redSituation(edit.actor), edit.net.id);
  if (!nearest) warn(text("red.net.editor.nothingThere"));
  else if (net) await link({ ...edit, net }, nearest);
}

/** A device answers to one node, so linking it takes it from any other. */
async function link({ actor, net, floor }: Edit, linked: Linkable | undefined): Promise<void> {
  if (!linked) return;
  const { id, name } = linked;
  const floors = net.system.floors.map((each) => {
    const others = each.links.filter((other) => other.id !== id);
    return { ...each, links: each.id === floor?.id ? [...others, { id, name }] : others };
  });
  await saveFloors(actor, net, floors);
}

async function placeAccessPoint({ actor, value }: Edit): Promise<void> {
  const scene = canvas.ready ? canvas.scene : null;
  if (!scene) return warn(text("red.net.editor.noScene"));
  const point = await pickPoint(text("red.net.editor.pickWhere"));
  if (!point) return;
  const corner = cornerAt(scene, point, { width: 1, height: 1 });
  const token = await actor.getTokenDocument({ ...corner, actorLink: true, hidden: value === "hidden" });
  await scene.createEmbeddedDocuments("Token", [token.toObject()]);
}

/** For a run with no map, or for the architecture's own runner, who may be anywhere. */
async function jackIn({ net, value }: Edit): Promise<void> {
  const runner = actorAt(value);
  if (runner) await perform(runner, offer(JACK_IN, "action", { targets: [net.id] }));
}

/** An id is never used twice, since runners remember floors by it. */
function nextId({ system }: Architecture): string {
  return String(Math.max(system.floorsMade + 1, Number(nextFloorId(system.floors))));
}

function saveFloors(actor: Actor.Implementation, net: Architecture, floors: readonly Floor[]): Promise<void> {
  const floorsMade = Math.max(Number(nextId(net)), Number(nextFloorId(floors))) - 1;
  return saveEdit(editableOf(actor), { floors, floorsMade });
}

async function addItems(actor: Actor.Implementation, items: readonly RedGear[]): Promise<void> {
  const data = items.map(({ name, img, type, system }) => ({
    name,
    img,
    type,
    system: structuredClone(system),
  }));
  if (data.length > 0) await actor.createEmbeddedDocuments("Item", data);
}

async function removeIce(
  actor: Actor.Implementation,
  net: Architecture,
  isOn: (floor: string) => boolean,
): Promise<void> {
  const ids = ofType(net.items, "blackIce").flatMap(({ id, system }) =>
    system.floor && isOn(system.floor) ? id : [],
  );
  if (ids.length > 0) await actor.deleteEmbeddedDocuments("Item", ids);
}

function redSituation(actor: Actor.Implementation): RedSituation;
function redSituation({ uuid }: Actor.Implementation): Situation {
  return situationOnScreen(WHOLE_RED, { fighters: [uuid], fight: null });
}
