import { isImplant, type Implant } from "../../../rules/red/derive/implants.ts";
import type { RedGear, RedItem } from "../../../rules/red/model/types.ts";
import { keyOf } from "../../names.ts";
import { withoutAsides, type Stock } from "../stock.ts";

/** That system's names for things that our packs call something else. */
const OUR_NAMES = new Map(
  Object.entries({
    "Auto Level Dampening Ear Protectors": "Ear Protectors",
    "AV-4 Engine Upgrade": "AV-4 Engine",
    "Bullet Proof Shield": "Shield",
    'Militech "Cowboy" U-56 Grenade Launcher': "Cowboy U-56",
    "Constitutional Arms Hurricane Assault Weapon": "Hurricane",
    "Deployable Spike Strip": "Spike Strip",
    "Difficult Skill Chip": "Skill Chip",
    "Disposable Cell Phone": "Disposable Phone",
    "Electric Guitar/Other Instrument": "Instrument",
    "Enhanced Interface Plug Integration": "Bike Plug Integration",
    "Inflatable Bed & Sleep-bag": "Inflatable Bed",
    "Kendachi Mono-Three": "Mono-Three",
    "Malorian Arms 3516": "Malorian 3516",
    "Midnight Lady Sexual Implant": "Midnight Lady",
    "Mr. Studd Sexual Implant": "Mr. Studd",
    "Onboard Rocket Pod": "Rocket Pod",
    "Radio Scanner/Music Player": "Radio Scanner",
    "Rhinemetall EMG-86 Railgun": "EMG-86 Railgun",
    "Tent and Camping Equipment": "Tent",
    "Tracer Button": "Spare Tracer",
    "Tsunami Arms Helix": "Helix",
    "Vehicle Heavy Weapon Mount": "Heavy Weapon Mount",
  }).map(([theirs, ours]) => [keyOf(theirs), ours]),
);

function ourName(name: string): string {
  const spelt = name.replace(/[βΣ∑] ?\((Beta|Sigma)\)/i, "$1");
  return OUR_NAMES.get(keyOf(withoutAsides(spelt))) ?? spelt;
}

/** The packs' item of a type that answers to that system's name. One that is not implanted comes first. */
export function stockItem<Type extends RedGear["type"]>(
  stock: Stock,
  type: Type,
  name: string,
): RedItem<Type> | undefined {
  const found = stock.ofType(type, ourName(name));
  return found.find((each) => !isImplant(each)) ?? found[0];
}

export function stockImplant(stock: Stock, name: string): Implant | undefined {
  return stock.named(ourName(name)).find(isImplant);
}
