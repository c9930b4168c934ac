import type { Offer } from "../../core/offer.ts";
import type { Option } from "../../core/outcome.ts";
import { text, type Text } from "../../core/text.ts";
import { isHolder, looseGoods } from "../derive/goods.ts";
import { isSpare } from "../derive/implants.ts";
import { makerPoints, rolesOf, type HeldRole } from "../derive/roles.ts";
import { INSTALL } from "../features/cyberware/install.ts";
import { TRAUMA } from "../features/cyberware/therapy.ts";
import { CALL_TRAUMA_TEAM } from "../features/downtime/bills.ts";
import { COAT, lightBlades } from "../features/gear/coating.ts";
import { CALL_BACKUP } from "../features/roles/backup.ts";
import { COMMAND, HIRE, isInTeam, LOYALTY, LOYALTY_EVENTS } from "../features/roles/exec.ts";
import { HAGGLE, WINNABLE_DEALS } from "../features/roles/fixer.ts";
import { damagedGear, JURY_RIG } from "../features/roles/jury-rig.ts";
import { PUBLISH, RUMOR } from "../features/roles/media.ts";
import { AUDIENCES, IMPACT } from "../features/roles/rockerboy.ts";
import { MAKE_DRUGS, pharmaceuticals } from "../features/roles/specialties.ts";
import { DEAL_RANKS } from "../features/trade/deals.ts";
import { LOOT, whyNotLoot } from "../features/trade/transfers.ts";
import {
  flagInput,
  itemOptions,
  jobInput,
  numberInput,
  offer,
  oneInput,
  rolled,
  textInput,
  type View,
} from "./inputs.ts";

/** What roles, chrome and loot add to a sheet. In a combat it is only what can be done in one. */
export function campaignOffers(view: View): Offer[] {
  const { actor, situation } = view;
  const { person } = actor;
  const insured = person.type === "character" && person.system.lifestyle.bills.traumaTeam.name !== "";
  return [
    ...rolesOf(person).flatMap((held) => roleOffers(view, held)),
    ...lootOffers(view),
    ...itemOffers(view),
    ...(insured ? [offer(CALL_TRAUMA_TEAM, "more", { targets: [] })] : []),
    ...(person.type === "character" && !situation.fight
      ? [offer(TRAUMA, "gm", { targets: [], inputs: [flagInput("ordeal"), textInput("reason")], ask: true })]
      : []),
  ];
}

function roleOffers(view: View, { role, rank }: HeldRole): Offer[] {
  const { actor, situation } = view;
  const calm = !situation.fight;
  switch (role) {
    case "lawman":
      return [
        offer(CALL_BACKUP, "action", {
          targets: [],
          glyph: "tower-broadcast",
          inputs: [numberInput("tier", { min: 1 })],
        }),
      ];
    case "rockerboy": {
      const audience = oneInput(
        "audience",
        optionsOf(AUDIENCES, (id) => text(`red.audience.${id}`)),
      );
      const dialog = rolled(actor, audience, flagInput("makeFans"), textInput("fans"), textInput("favour"));
      return [offer(IMPACT, "more", { targets: [], ...dialog, ask: true })];
    }
    case "media":
      if (!calm) return [];
      return [
        offer(PUBLISH, "more", { targets: [], inputs: [numberInput("evidence", { initial: 0 })], ask: true }),
        offer(RUMOR, "gm", { targets: [] }),
      ];
    case "fixer": {
      const deals = optionsOf(
        WINNABLE_DEALS.filter((id) => DEAL_RANKS[id] <= rank),
        (id) => text(`red.deal.${id}`),
      );
      const dialog = rolled(
        actor,
        oneInput("deal", deals),
        numberInput("opposing", view.target ? {} : { initial: 10 }),
      );
      return calm && deals.length > 0
        ? [offer(HAGGLE, "more", { ...dialog, ask: true, ...withDefaultSide(view) })]
        : [];
    }
    case "medtech": {
      const drugs = pharmaceuticals(situation).map(({ name, system }) => ({ id: system.key, label: name }));
      const { medicine, pharmaceuticals: known } = actor.person.system;
      const open = drugs.filter(({ id }) => known.includes(id) || known.length < medicine.pharmaceuticals);
      const [first] = open;
      if (!calm || !first) return [];
      return [
        offer(MAKE_DRUGS, "more", {
          targets: [],
          choices: { drug: first.id },
          ...rolled(actor, oneInput("drug", open)),
          ask: true,
        }),
      ];
    }
    case "tech":
      return makerPoints(actor.person, "field") > 0 ? rigOffers(view) : [];
    case "exec":
      return teamOffers(view);
    default:
      return [];
  }
}

/** With nobody targeted, the button must not look refused before its dialog has asked for the other side's base. */
function withDefaultSide({ target }: View): { readonly choices?: { readonly opposing: number } } {
  return target ? {} : { choices: { opposing: 10 } };
}

function rigOffers({ actor, target }: View): Offer[] {
  const own = damagedGear(actor.person).map(({ id }) =>
    offer(JURY_RIG, "item", { item: id, targets: [], ...rolled(actor) }),
  );
  if (target?.type !== "vehicle" && target?.side !== actor.person.side) return own;
  const damaged =
    target.type === "character" || target.type === "mook"
      ? damagedGear(target).length > 0
      : target.type === "vehicle";
  const label = text("red.named", { action: text("red.action.juryRig"), name: target.name });
  return damaged ? [...own, offer(JURY_RIG, "more", { label, targets: [target.id], ...rolled(actor) })] : own;
}

function teamOffers({ actor: { person }, target, situation }: View): Offer[] {
  if (target?.type !== "mook") return [];
  const targets = [target.id];
  if (isInTeam(person, target)) {
    const events = optionsOf(LOYALTY_EVENTS, (id) => text(`red.loyaltyEvent.${id}`));
    return [
      offer(COMMAND, "action", { targets }),
      offer(LOYALTY, "gm", {
        targets,
        choices: { event: "praise" },
        inputs: [oneInput("event", events)],
        ask: true,
      }),
    ];
  }
  return situation.fight ? [] : [offer(HIRE, "more", { targets, inputs: [jobInput(target)], ask: true })];
}

function lootOffers({ target }: View): Offer[] {
  if (!target || !isHolder(target) || whyNotLoot(target)) return [];
  if (target.system.money <= 0 && looseGoods(target).length === 0) return [];
  const label = text("red.named", { action: text("red.action.loot"), name: target.name });
  return [offer(LOOT, "action", { label, targets: [target.id], glyph: "sack-dollar" })];
}

function itemOffers({ actor: { person } }: View): Offer[] {
  return person.items.flatMap((item) => {
    if (isSpare(item)) return offer(INSTALL, "item", { item: item.id, targets: [] });
    if (item.type !== "gear" || !item.system.hazard) return [];
    const blades = lightBlades(person);
    const which = blades.length > 1 ? { inputs: [oneInput("weapon", itemOptions(blades))], ask: true } : {};
    return offer(COAT, "item", { item: item.id, targets: [], ...which });
  });
}

function optionsOf<Id extends string>(ids: readonly Id[], label: (id: Id) => Text): Option[] {
  return ids.map((id) => ({ id, label: label(id) }));
}
