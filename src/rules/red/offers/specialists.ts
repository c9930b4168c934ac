import type { Input, Offer } from "../../core/offer.ts";
import type { Option } from "../../core/outcome.ts";
import { text } from "../../core/text.ts";
import { allGoods, isGoods, listPrice, looseGoods, referenceTo } from "../derive/goods.ts";
import { installedImplants, isImplant } from "../derive/implants.ts";
import { makerPoints, MOST_MEDICINE_POINTS, rankIn, REPAIR_SKILLS } from "../derive/roles.ts";
import { HARVEST, OPERATE } from "../features/cyberware/surgery.ts";
import { GIVE_THERAPY, therapiesFor } from "../features/cyberware/therapy.ts";
import {
  CHEAPEST_INVENTION,
  DROP_PROJECT,
  isBeingUpgraded,
  projectTerms,
  START_PROJECT,
  WORK,
  type Project,
} from "../features/roles/projects.ts";
import { MAKER, MEDICINE, pharmaceuticals } from "../features/roles/specialties.ts";
import { upgraded } from "../features/roles/upgrades.ts";
import { MAKER_SPECIALTIES, MEDICINE_SPECIALTIES, TECH_UPGRADES } from "../model/campaign.ts";
import { isPerson } from "../model/types.ts";
import { itemOptions, numberInput, offer, oneInput, rolled, textInput, type View } from "./inputs.ts";
import { therapyInput } from "./life.ts";

const DAYS: Input<"days"> = { ...numberInput("days"), label: text("red.roles.daysNow") };

/** A Tech's points, and a project of each kind that has a point in it. */
export function makerOffers(view: View): Offer[] {
  const { person } = view.actor;
  const points = pointInputs(MAKER_SPECIALTIES, person.system.maker, rankIn(person, "tech"));
  const projects = { fabrication: fabricateOffer, invention: inventOffer, upgrade: upgradeOffers };
  return [
    offer(MAKER, "action", { ...DIVIDE, inputs: points }),
    ...(["fabrication", "invention", "upgrade"] as const)
      .filter((kind) => makerPoints(person, kind) > 0)
      .flatMap((kind) => projects[kind](view))
      .map((project) => ({ ...project, targets: [], ask: true })),
  ];
}

export function projectOffers({ actor }: View, { name }: Project, place: number): Offer[] {
  const own = { targets: [], choices: { name, place }, ask: true };
  return [offer(WORK, "item", { ...own, ...rolled(actor, DAYS) }), offer(DROP_PROJECT, "item", own)];
}

/** Surgery is on the target, or with none on oneself. Harvesting and therapy need someone else. */
export function medicineOffers({ actor, situation, target }: View): Offer[] {
  const { person } = actor;
  const other = isPerson(target) ? target : null;
  const spares = [person, other].flatMap((owner) => (owner ? looseGoods(owner).filter(isImplant) : []));
  const fitted = other?.statuses.includes("dead") ? installedImplants(other) : [];
  const therapies = other ? therapiesFor(other) : [];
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
      ...rolled(actor, therapyInput(situation, therapies, "materials")),
      ask: therapies.length > 0,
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
    label: text("red.roles.fabrication"),
    choices: { kind: "fabrication" },
    ...rolled(actor, oneInput("goods", options), DAYS),
  });
}

/** One for each upgrade, with only the items that can take it. */
function upgradeOffers({ actor, situation }: View): Offer[] {
  const goods = actor.person.items.filter(isGoods);
  return TECH_UPGRADES.flatMap((upgrade) => {
    const options = goods
      .filter((item) => upgraded(item, upgrade) && !isBeingUpgraded(actor.person, item))
      .map((item): Option => {
        const { dv, materials } = projectTerms(situation, "upgrade", listPrice(situation, item));
        return { id: item.id, label: text("red.roles.terms", { name: item.name, dv, materials }) };
      });
    if (options.length === 0) return [];
    const ammo = upgrade === "specialAmmo" ? [{ ...textInput("ammo"), label: text("red.roles.ammo") }] : [];
    return offer(START_PROJECT, "action", {
      label: text("red.roles.upgrade", { upgrade: text(`red.upgrade.${upgrade}`) }),
      choices: { kind: "upgrade", upgrade },
      ...rolled<"goods" | "ammo" | "days">(actor, oneInput("goods", options), ...ammo, DAYS),
    });
  });
}

function inventOffer({ actor }: View): Offer {
  const skills = REPAIR_SKILLS.map((id) => ({ id, label: text(`red.skill.${id}`) }));
  const price = numberInput("price", { initial: CHEAPEST_INVENTION, min: CHEAPEST_INVENTION });
  return offer(START_PROJECT, "action", {
    label: text("red.roles.invention"),
    choices: { kind: "invention" },
    ...rolled(actor, textInput("name"), oneInput("skill", skills), price, DAYS),
  });
}
