import type { ChoiceReaders } from "../../core/choices.ts";
import { offerOf, type Action, type OfferDetails } from "../../core/action.ts";
import { amountOffer } from "../../core/helpers/gm-tools.ts";
import type { Input, Offer } from "../../core/offer.ts";
import { text, type Text, type Word } from "../../core/text.ts";
import type { Durable, FlowFighter, FlowGear, FlowSituation, Weapon } from "../model/game.ts";
import { isDurable, isWielded, takesHands, throwingRange, usesRounds } from "../derive/gear.ts";
import { reloadCost, RELOAD, DRAW, STOW, INTERACT } from "../features/handling.ts";
import { isDown } from "../derive/health.ts";
import { metresFor, MOVE, SPRINT, HUSTLE } from "../mechanics/movement.ts";
import { EDGES, poolOf, poolText, usualTrait, CHECK } from "../mechanics/rolls.ts";
import { stanceCost, STANCES, stanceAction } from "../features/stances.ts";
import { SKILLS, TRAITS, type Cost } from "../model/terms.ts";
import { isThrowable, ATTACK, THROW } from "../features/throw.ts";
import {
  ACTIONS_TO_TREAT,
  hasKit,
  treatmentOf,
  REPAIR_GEAR,
  STOP_TREATING,
  FIRST_AID,
  REPAIR,
} from "../features/treatment.ts";
import { TAUNT } from "../features/taunt.ts";
import { DAMAGE, HEAL } from "../features/damage.ts";

const EDGE: Input<"edge"> = {
  name: "edge",
  label: text("combat-flow.input.edge"),
  kind: "one",
  options: EDGES.map((id) => ({ id, label: text(`combat-flow.edge.${id}`) })),
  initial: "normal",
};

const AIMED = {
  inputs: [
    EDGE,
    { name: "flanking", label: text("combat-flow.input.flanking"), kind: "flag" },
    { name: "unaware", label: text("combat-flow.input.unaware"), kind: "flag" },
  ],
  takes: ["modifier", "range"],
} as const;

const ARMOR: Input<"armor"> = { name: "armor", label: text("combat-flow.input.armor"), kind: "flag" };

const GM_OFFERS = [
  amountOffer(DAMAGE, { inputs: [ARMOR], hint: text("combat-flow.about.damage") }),
  amountOffer(HEAL, { hint: text("combat-flow.about.heal") }),
];

export function offers(
  fighter: FlowFighter,
  situation: FlowSituation,
  targets: readonly FlowFighter[],
): Offer[] {
  if (isDown(fighter)) return GM_OFFERS;
  return [
    ...fighter.items.flatMap((item) => itemOffers(fighter, item, situation)),
    ...treatmentOffers(fighter, situation),
    ...gearRepairs(fighter, situation, targets),
    ...turnOffers(fighter, situation),
    ...checkOffers(fighter, situation),
    ...GM_OFFERS,
  ];
}

function activity<C extends ChoiceReaders>(
  action: Action<unknown, unknown, C>,
  glyph: string,
  details: NoInfer<OfferDetails<C>>,
): Offer {
  const { id } = action;
  const words = { label: text(`combat-flow.activity.${id}`), hint: text(`combat-flow.about.${id}`) };
  return offerOf(action, { group: "action", glyph, ...words }, details);
}

function costText(cost: Cost, gain?: Word): Text {
  const name = text(`combat-flow.shortCost.${cost}`);
  return gain === undefined ? name : text("combat-flow.offer.costAndGain", { cost: name, gain });
}

function itemOffers(fighter: FlowFighter, item: FlowGear, situation: FlowSituation): Offer[] {
  const uses = item.type === "flowWeapon" && isWielded(item) ? weaponOffers(fighter, item, situation) : [];
  if (!takesHands(item)) return uses;
  const more = { item: item.id, group: "item" } as const;
  return [...uses, item.system.held ? activity(STOW, "box", more) : activity(DRAW, "hand", more)];
}

function weaponOffers(fighter: FlowFighter, weapon: Weapon, situation: FlowSituation): Offer[] {
  const { rules } = situation;
  const { id: item, system } = weapon;
  const found: Offer[] = [];
  if (system.kind !== "thrown") {
    const dice = poolText(poolOf(fighter, system.aim, rules));
    const detail = system.aimRolls > 1 ? `${system.aimRolls} × ${dice}` : dice;
    found.push(activity(ATTACK, "crosshairs", { item, group: "attack", detail, ...AIMED }));
  }
  if (isThrowable(weapon)) {
    const group = system.kind === "thrown" ? "attack" : "item";
    const detail = text("combat-flow.budget.metres", { metres: throwingRange(fighter) });
    const area = system.radius > 0 ? 2 * system.radius : undefined;
    found.push(activity(THROW, "baseball", { item, group, detail, area, ...AIMED }));
  }
  if (usesRounds(weapon) && system.loaded < system.magazine) {
    const initial = reloadCost(fighter, weapon, situation);
    const options = ["bonus", "action"].map((id) => ({ id, label: text(`combat-flow.cost.${id}`) }));
    const cost: Input<"cost"> = {
      name: "cost",
      label: text("combat-flow.input.cost"),
      kind: "one",
      options,
      initial,
    };
    const inputs = system.reload === "either" ? [cost] : undefined;
    found.push(activity(RELOAD, "rotate", { item, group: "item", detail: costText(initial), inputs }));
  }
  return found;
}

function treatmentOffers(fighter: FlowFighter, situation: FlowSituation): Offer[] {
  const begun = treatmentOf(fighter, situation);
  const actions = { firstAid: FIRST_AID, repair: REPAIR };
  const glyphs = { firstAid: "kit-medical", repair: "wrench" };
  if (begun) {
    const label = text("combat-flow.offer.carryOn", { activity: text(`combat-flow.activity.${begun.kind}`) });
    const more = { label, detail: costText("action"), targets: [begun.patient] };
    const carryOn =
      begun.actions < ACTIONS_TO_TREAT ? [activity(actions[begun.kind], glyphs[begun.kind], more)] : [];
    return [...carryOn, activity(STOP_TREATING, "xmark", { group: "sheet" })];
  }
  const detail = text("combat-flow.offer.twoActions");
  const kinds = (["firstAid", "repair"] as const).filter((kind) => hasKit(fighter, kind));
  return kinds.map((kind) => activity(actions[kind], glyphs[kind], { detail, takes: ["range"] }));
}

/** The mechanic's own worn gear, and that of a targeted ally. */
function gearRepairs(
  fighter: FlowFighter,
  { fight }: FlowSituation,
  targets: readonly FlowFighter[],
): Offer[] {
  if (!hasKit(fighter, "repair")) return [];
  const worn = ({ items }: FlowFighter): Durable[] =>
    items.filter(isDurable).filter(({ system: { durability } }) => durability.value < durability.max);
  const allies = fight ? [] : targets.filter(({ id, side }) => id !== fighter.id && side === fighter.side);
  return [
    ...worn(fighter).map(({ id }) => activity(REPAIR_GEAR, "wrench", { item: id, group: "item" })),
    ...allies.flatMap((ally) =>
      worn(ally).map(({ id, name }) => {
        const label = text("combat-flow.offer.repairGear", { item: name });
        return activity(REPAIR_GEAR, "wrench", { label, choices: { gear: id }, targets: [ally.id] });
      }),
    ),
  ];
}

function turnOffers(fighter: FlowFighter, { rules }: FlowSituation): Offer[] {
  const gain = (kind: "sprint" | "hustle"): Text =>
    text("combat-flow.offer.gain", { metres: metresFor(fighter, kind) });
  const stances = STANCES.filter(({ status, active }) => fighter.statuses.includes(status) !== active);
  const metres: Input<"metres"> = {
    name: "metres",
    label: text("combat-flow.input.metres"),
    kind: "number",
    min: 1,
  };
  const what: Input<"what"> = { name: "what", label: text("combat-flow.input.what"), kind: "text" };
  return [
    activity(SPRINT, "person-running", { detail: costText("action", gain("sprint")) }),
    activity(HUSTLE, "forward", { detail: costText("bonus", gain("hustle")) }),
    ...stances.map((stance) => {
      const group = stance.action === "sneak" ? "more" : "action";
      return activity(stanceAction(stance), stance.glyph, {
        group,
        detail: costText(stanceCost(stance, rules)),
      });
    }),
    activity(TAUNT, "bullhorn", {
      group: fighter.type === "flowNpc" ? "more" : "action",
      detail: costText(rules.costs.taunt),
      takes: ["modifier"],
    }),
    activity(INTERACT, "hand-pointer", {
      group: "more",
      detail: costText(rules.costs.interact),
      inputs: [what],
    }),
    activity(MOVE, "shoe-prints", { group: "more", detail: costText("free"), inputs: [metres], ask: true }),
  ];
}

function checkOffers(fighter: FlowFighter, { rules }: FlowSituation): Offer[] {
  const options = TRAITS.map((id) => ({ id, label: text(`combat-flow.trait.${id}`) }));
  return SKILLS.map((skill) => {
    const trait = usualTrait(skill, rules);
    return activity(CHECK, "dice", {
      group: "sheet",
      choices: { skill },
      label: text(`combat-flow.skill.${skill}`),
      detail: poolText(poolOf(fighter, { skill, trait }, rules)),
      inputs: [
        { name: "trait", label: text("combat-flow.field.trait"), kind: "one", options, initial: trait },
        { name: "dv", label: text("combat-flow.field.dc"), kind: "number", min: 0, initial: rules.dc },
        EDGE,
      ],
      takes: ["modifier"],
    });
  });
}
