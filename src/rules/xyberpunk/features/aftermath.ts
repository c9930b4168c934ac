import { ofType } from "../../core/fighter.ts";
import { loadedIn, type Aftermath } from "../../core/helpers/aftermath.ts";
import { text, type Word } from "../../core/text.ts";
import { isDying, woundLabel, woundsOf } from "../derive/wounds.ts";
import { isPerson, type ItemOf, type Person, type Xyberpunk } from "../model/game.ts";
import { isDown } from "../model/statuses.ts";
import { LIMBS, LOCATIONS } from "../model/vocabulary.ts";

export const AFTERMATH: Aftermath<Xyberpunk["fighter"]> = {
  character: "xyberCharacter",
  isOut: isDown,
  costs: (fighter) => (isPerson(fighter) ? costsOf(fighter) : []),
};

function costsOf(person: Person): (Word | false)[] {
  const wounds = woundsOf(person);
  const lost = LIMBS.filter((limb) => person.system.lostLimbs[limb]);
  return [
    wounds > 0 && text("aftermath.wounds", { state: woundLabel(person), wounds }),
    isDying(person) && text("aftermath.dying"),
    lost.length > 0 &&
      text("aftermath.limbs", { limbs: lost.map((limb) => text(`xyberpunk.location.${limb}`)) }),
    ...ofType(person.items, "xyberArmor").map(wearOn),
    ...ofType(person.items, "xyberWeapon").flatMap(({ name, system }) => [
      loadedIn(name, system.loaded, system.magazine),
      system.jammed && text("aftermath.jammed", { item: name }),
    ]),
  ];
}

function wearOn({ name, system: { ablation } }: ItemOf<"xyberArmor">): Word | false {
  const places = LOCATIONS.filter((location) => ablation[location] > 0).map((location) =>
    text("aftermath.spAt", { points: ablation[location], location: text(`xyberpunk.location.${location}`) }),
  );
  return places.length > 0 && text("aftermath.spLost", { item: name, places });
}
