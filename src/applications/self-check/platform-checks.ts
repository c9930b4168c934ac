import { canNotify, rollModeIsKnown } from "../../foundry/generation.ts";
import { placeOf, spaceOf } from "../../foundry/map.ts";
import { say } from "../../foundry/words.ts";
import { valueAt } from "../../rules/core/data.ts";
import type { Ruleset } from "../../rules/core/ruleset.ts";
import { text, type Word } from "../../rules/core/text.ts";
import { createMap, placeToken } from "../welcome/samples.ts";
import type { Scratch } from "../welcome/scratch.ts";
import { faceOff } from "./face-off.ts";
import { fail } from "./finding.ts";
import { SCRATCH_FLAGS } from "./leftovers.ts";

// Each tries beliefs about Foundry that hold for every ruleset, so one ruleset is enough.

const FONTS = ['400 14px "Flatline Text"', '600 14px "Flatline Display"'];
const PATIENCE = { tries: 50, milliseconds: 100 };

function confirm(belief: string, holds: boolean): void {
  if (!holds) fail(text(`selfCheck.belief.${belief}`));
}

export async function checkInterface(): Promise<Word> {
  const faces = await Promise.all(FONTS.map((font) => document.fonts.load(font)));
  confirm(
    "fonts",
    faces.every((found) => found.length > 0),
  );
  confirm("privacy", rollModeIsKnown());
  confirm("notify", canNotify(ui.chat));
  confirm("scrollingText", !canvas.ready || typeof canvas.interface?.createScrollingText === "function");
  return text("selfCheck.saw.interface");
}

export async function checkTokens(ruleset: Ruleset, scratch: Scratch): Promise<Word> {
  const made = { name: say(text("selfCheck.scratch")), flags: SCRATCH_FLAGS };
  const scene = await createMap(scratch, ruleset, made);
  const [playerType = "", npcType = ""] = Object.keys(ruleset.actors);
  const create = (type: string): Promise<Actor.Implementation> =>
    scratch.keep(type, Actor.implementation.create({ ...made, type }));

  const token = await placeToken(scene, await create(playerType), [1, 1]);
  confirm("character", token.actorLink && token.sight.enabled && token.lockRotation);
  const npc = await create(npcType);
  const { name } = await npc.getTokenDocument({}, { parent: scene });
  confirm("numbered", name !== npc.name && /\d/.test(name));
  return text("selfCheck.saw.tokens");
}

export async function checkMap(ruleset: Ruleset, scratch: Scratch): Promise<Word> {
  const { scene, tokens } = await faceOff(ruleset, scratch);
  const { size, distance } = scene.grid;
  const measure = (): { squares: number; walled: boolean } => {
    const [from, to] = tokens.map(placeOf);
    const space = spaceOf(scene);
    if (!from || !to) return fail(text("selfCheck.fault.noActor"));
    return { squares: Math.round(space.distance(from, to) / space.square), walled: space.walled(from, to) };
  };
  confirm("distance", measure().squares === 1 && !measure().walled);

  const [wall] =
    (await scene.createEmbeddedDocuments("Wall", [{ c: [2 * size, 0, 2 * size, 3 * size] }])) ?? [];
  confirm("wall", measure().walled);
  await wall?.update({ door: CONST.WALL_DOOR_TYPES.DOOR, ds: CONST.WALL_DOOR_STATES.OPEN });
  confirm("door", !measure().walled);
  await tokens[1].update({ elevation: 10 * distance });
  confirm("elevation", measure().squares >= 10);
  return text("selfCheck.saw.map");
}

export async function checkEffects(ruleset: Ruleset, scratch: Scratch): Promise<Word> {
  const [actor] = (await faceOff(ruleset, scratch)).pair;
  await actor.modifyTokenAttribute("hp", 1, false, true);
  const marks = actor.vitals?.marks ?? [];
  confirm("bar", valueAt(actor.stored, "hp.value") === 1);
  confirm("marks", marks.length > 0 && marks.every((mark) => actor.statuses.has(mark)));
  await actor.toggleStatusEffect("prone", { active: true });
  confirm("status", actor.toFighter().statuses.includes("prone"));

  // V14 migrates an effect that is written in V13's shape. A change adds, unless it says otherwise.
  const changes = [{ key: "system.hp.value", value: "2" }];
  await actor.createEmbeddedDocuments("ActiveEffect", [{ name: say(text("selfCheck.scratch")), changes }]);
  confirm(
    "effect",
    valueAt(actor.toFighter().system, "hp.value") === 3 && valueAt(actor.stored, "hp.value") === 1,
  );
  return text("selfCheck.saw.effects");
}

export async function checkTracker(ruleset: Ruleset, scratch: Scratch): Promise<Word> {
  const { scene, tokens, pair } = await faceOff(ruleset, scratch);
  // It is deleted with the leftovers, so that the cards that it posts go too.
  const combat =
    (await Combat.implementation.create({ scene: scene.id })) ?? fail(text("selfCheck.belief.combat"));
  const combatants = tokens.map(({ id, actorId }) => ({ tokenId: id, actorId, sceneId: scene.id }));
  await combat.createEmbeddedDocuments("Combatant", combatants);
  await combat.rollAll();
  const cards = (): number => game.messages.filter(({ card }) => card?.fight === combat.id).length;
  confirm("initiative", cards() === 1 && combat.turns.every(({ initiative }) => initiative !== null));

  // A fighter at 0 HP makes a Death Save as their turn starts, which shows that the turn's events ran.
  const second = pair.find(({ uuid }) => uuid === combat.turns[1]?.actor?.uuid);
  await second?.update({ system: { hp: { value: 0 } } });
  await combat.startCombat();
  await combat.nextTurn();
  const saves = (): number =>
    game.messages.filter(
      ({ card }) =>
        card?.fight === combat.id &&
        card.state === "applied" &&
        card.parts.some(({ dice }) => dice.length > 0),
    ).length - 1;
  for (let i = 0; i < PATIENCE.tries && saves() === 0; i++)
    await new Promise((resolve) => setTimeout(resolve, PATIENCE.milliseconds));
  confirm("turn", saves() === 1);
  return text("selfCheck.saw.tracker");
}
