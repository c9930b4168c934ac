import type { Flow, FlowRules } from "../../rules/combat-flow/model/game.ts";
import { pairingText } from "../../rules/combat-flow/mechanics/rolls.ts";
import { text, type Text } from "../../rules/core/text.ts";
import type { SheetKit } from "../sheets/sheet-kit.ts";

interface HelpEntry {
  readonly label: string;
  readonly aside: string;
  readonly about: string;
}

export interface HelpView {
  readonly dice: string;
  readonly activities: readonly HelpEntry[];
  readonly reactions: readonly HelpEntry[];
}

const REACTIONS = ["evade", "lunge", "block", "parry"] as const;

/** The 13 activities and 4 reactions, with the costs and rolls that this world's house rules give them. */
export function helpView(kit: SheetKit<Flow>): HelpView {
  const { rules } = kit.situation;
  const entry = (label: Text, aside: Text, about: Text): HelpEntry => ({
    label: kit.say(label),
    aside: kit.say(aside),
    about: kit.say(about),
  });
  const dice = Object.values(rules.traitDice).map((sides) => `d${sides}`);
  return {
    dice: kit.say(text("combat-flow.help.dice", { dice, dc: rules.dc })),
    activities: Object.entries(costsOf(rules)).map(([id, cost]) =>
      entry(text(`combat-flow.activity.${id}`), cost, text(`combat-flow.about.${id}`)),
    ),
    reactions: REACTIONS.map((id) => {
      const key = id === "block" && rules.blockReading === "lenient" ? "lenientBlock" : id;
      const about = text(`combat-flow.help.reaction.${key}`, { dc: rules.dc });
      return entry(text(`combat-flow.reaction.${id}`), pairingText(rules.rolls[id]), about);
    }),
  };
}

function costsOf({ costs }: FlowRules): Record<string, Text> {
  const cost = (id: string): Text => text(`combat-flow.cost.${id}`);
  return {
    attack: cost("action"),
    throw: cost(costs.throw),
    sprint: cost("action"),
    firstAid: text("combat-flow.offer.twoActions"),
    repair: text("combat-flow.offer.twoActions"),
    reload: cost("either"),
    takeCover: cost(costs.takeCover),
    drawOrStow: cost(costs.draw),
    hustle: cost("bonus"),
    dropProne: cost(costs.dropProne),
    move: cost("free"),
    interact: cost(costs.interact),
    taunt: cost(costs.taunt),
  };
}
