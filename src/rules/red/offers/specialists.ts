import type { Input, Offer } from "../../core/offer.ts";
import type { Option } from "../../core/outcome.ts";
import { text } from "../../core/text.ts";
import { allGoods, isGoods, listPrice, looseGoods, referenceTo } from "../derive/goods.ts";
import { installedImplants, isImplant } from "../derive/implants.ts";
import { makerPoints, MOST_MEDICINE_POINTS, rankIn, REPAIR_SKILLS } from "../derive/roles.ts";
import { HARVEST, OPERATE } from "../features/cyberware/surgery.ts";
import { GIVE_THERAPY } from "../features/cyberware/therapy.ts";
import {
  CHEAPEST_INVENTION,
  DROP_PROJECT,
  projectTerms,
  START_PROJECT,
  WORK,
  type Project,
} from "../features/roles/projects.ts";
import { MAKER, MEDICINE, pharmaceuticals } from "../features/roles/specialties.ts";
import { upgradesFor } from "../features/roles/upgrades.ts";
import { MAKER_SPECIALTIES, MEDICINE_SPECIALTIES, TECH_UPGRADES } from "../model/campaign.ts";
import { isPerson } from "../model/types.ts";
import { itemOptions, numberInput, offer, oneInput, rolled, textInput, type View } from "./inputs.ts";
import { therapyInput } from "./life.ts";

const DAYS: Input<"days"> = { ...numberInput("days"), label: text("red.roles.daysNow") };

/** A Tech's points, and a project of each kind that has a point in it. */
export function makerOffers(view: View): Offer[] {
  const { person } = view.actor;
  const points = pointInputs(MAKER_SPECIALTIES, person.system.maker, rankIn(person, "tech"));
  const projects = { fabrication: fabricateOffer, upgrade: upgradeOffer, invention: inventOffer };
  return [
    offer(MAKER, "action", { ...DIVIDE, inputs: points }),
    ...(["fabrication", "upgrade", "invention"] as const)
      .filter((kind) => makerPoints(person, kind) > 0)
      .map((kind) => ({ ...projects[kind](view), label: text(`red.roles.${kind}`), targets: [], ask: true })),
  ];
}

export function projectOffers({ actor }: View, { name }: Project): Offer[] {
  const own = { targets: [], choices: { name }, ask: true };
  return [offer(WORK, "item", { ...own, ...rolled(actor, DAYS) }), offer(DROP_PROJECT, "item", own)];
}

/** Surgery is on the target, or with none on oneself. Harvesting and therapy need someone else. */
export function medicineOffers({ actor, situation, target }: View): Offer[] {
  const { person } = actor;
  const other = isPerson(target) ? target : null;
  const spares = [person, other].flatMap((owner) => (owner ? looseGoods(owner).filter(isImplant) : []));
  const fitted = other?.statuses.includes("dead") ? installedImplants(other) : [];
  const drugs: Input<"drugs"> = {
    kind: "many",
    name: "drugs",
    label: text("red.roles.drugs"),
    options: pharmaceuticals(situation).map(({ name, system }) => ({ id: system.key, label: name })),
  };
  const points = pointInputs(MEDICINE_SPECIALTIES, person.system.medicine, MOST_MEDICINE_POINTS);
  return [
    offer(MEDICINE, "action", { ...DIVIDE, inputs: [...points, drugs] }),
    offer(OPERATE, "action", {
      ...rolled(actor, oneInput("implant", itemOptions(spares))),
      ask: spares.length > 0,
    }),
    offer(HARVEST, "action", {
      ...rolled(actor, oneInput("implant", itemOptions(fitted))),
      ask: fitted.length > 0,
    }),
    offer(GIVE_THERAPY, "action", {
      ...rolled(actor, therapyInput(situation, "materials")),
      ask: other !== null,
    }),
  ];
}

const DIVIDE = { targets: [], label: text("red.roles.divide"), glyph: "sliders", ask: true };

function pointInputs<Name extends string>(
  names: readonly Name[],
  points: Readonly<Record<Name, number>>,
  max: number,
): Input<Name>[] {
  return names.map((name) => ({
    ...numberInput(name, { initial: points[name], max }),
    label: text(`red.specialty.${name}`),
  }));
}

function fabricateOffer({ actor, situation }: View): Offer {
  const options = allGoods(situation)
    .filter(({ system }) => system.cost > 0)
    .sort((a, b) => a.name.localeCompare(b.name))
    .map((item): Option => {
      const { dv, materials } = projectTerms(situation, "fabrication", listPrice(situation, item));
      return { id: referenceTo(item), label: text("red.roles.terms", { name: item.name, dv, materials }) };
    });
  return offer(START_PROJECT, "action", {
    choices: { kind: "fabrication" },
    ...rolled(actor, oneInput("goods", options), DAYS),
  });
}

function upgradeOffer({ actor, situation }: View): Offer {
  const items = actor.person.items.filter(isGoods).filter((item) => upgradesFor(item).length > 0);
  const options = items.map((item): Option => {
    const { dv, materials } = projectTerms(situation, "upgrade", listPrice(situation, item));
    return { id: item.id, label: text("red.roles.terms", { name: item.name, dv, materials }) };
  });
  const possible = new Set(items.flatMap(upgradesFor));
  const upgrades = TECH_UPGRADES.filter((id) => possible.has(id)).map((id) => ({
    id,
    label: text(`red.upgrade.${id}`),
  }));
  const ammo = possible.has("specialAmmo") ? [{ ...textInput("ammo"), label: text("red.roles.ammo") }] : [];
  return offer(START_PROJECT, "action", {
    choices: { kind: "upgrade" },
    ...rolled<"goods" | "upgrade" | "ammo" | "days">(
      actor,
      oneInput("goods", options),
      oneInput("upgrade", upgrades),
      ...ammo,
      DAYS,
    ),
  });
}

function inventOffer({ actor }: View): Offer {
  const skills = REPAIR_SKILLS.map((id) => ({ id, label: text(`red.skill.${id}`) }));
  const price = numberInput("price", { initial: CHEAPEST_INVENTION, min: CHEAPEST_INVENTION });
  return offer(START_PROJECT, "action", {
    choices: { kind: "invention" },
    ...rolled(actor, textInput("name"), oneInput("skill", skills), price, DAYS),
  });
}
