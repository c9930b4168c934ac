export type Dice = string | (readonly [sides: number, face: number])[];

/** Turns "d10:7 d6:4,4,4" into the uniform values that give those faces. Low values are high faces. */
export function uniformsFor(dice: Dice) {
  const pairs = typeof dice === "string" ? dice.split(/\s+/).filter(Boolean).flatMap(parseGroup) : dice;
  return pairs.map(([sides, face]) => {
    if (!(face >= 1 && face <= sides)) throw new Error(`A d${sides} has no face ${face}.`);
    return 1 - (face - 0.5) / sides;
  });
}

function parseGroup(group: string) {
  const [, sides, faces] = /^d(\d+):(\d+(?:,\d+)*)$/.exec(group) ?? [];
  if (!faces) throw new Error(`Write dice as "d10:7 d6:4,4,4", not "${group}".`);
  return faces.split(",").map((face) => [Number(sides), Number(face)] as const);
}
