import type { Policy } from "../referee/world.ts";
import { optional } from "./optional.ts";
import { actorAt } from "./tokens.ts";

const HOLDS = {
  none: "FLATLINE.hand.hold.none",
  harm: "FLATLINE.hand.hold.harm",
  all: "FLATLINE.hand.hold.all",
};

/** The settings for holding, Amend and physical dice. */
export function registerHandSettings(): void {
  const world = { scope: "world", config: true } as const;
  game.settings.register("flatline", "hold", {
    ...world,
    name: "FLATLINE.hand.hold.name",
    hint: "FLATLINE.hand.hold.hint",
    type: String,
    choices: HOLDS,
    default: "none",
  });
  game.settings.register("flatline", "showAmendments", {
    ...world,
    name: "FLATLINE.hand.showAmendments.name",
    hint: "FLATLINE.hand.showAmendments.hint",
    type: Boolean,
    default: true,
  });
  game.settings.register("flatline", "allowPhysicalDice", {
    ...world,
    name: "FLATLINE.hand.allowPhysicalDice.name",
    hint: "FLATLINE.hand.allowPhysicalDice.hint",
    type: Boolean,
    default: true,
  });
  game.settings.register("flatline", "physicalDice", {
    scope: "client",
    config: true,
    name: "FLATLINE.hand.physicalDice.name",
    hint: "FLATLINE.hand.physicalDice.hint",
    type: Boolean,
    default: false,
    onChange: () => optional("Physical dice", publishOwnDice),
  });
  Hooks.once("ready", () => optional("Physical dice", publishOwnDice));
  Hooks.on("clientSettingChanged", (key) => {
    if (key === "core.diceConfiguration") optional("Physical dice", publishOwnDice);
  });
}

export function policy(): Policy {
  return {
    hold: game.settings.get("flatline", "hold"),
    showsAmendments: game.settings.get("flatline", "showAmendments"),
    allowsTyping: game.settings.get("flatline", "allowPhysicalDice"),
  };
}

export function rollerOf(fighter: string): string {
  const actor = actorAt(fighter);
  const player = game.users.find(
    (user) => user.active && !user.isGM && !!actor?.testUserPermission(user, "OWNER"),
  );
  return (player ?? game.user).id;
}

export function typesDice(user: string, sides: number): boolean {
  const own = game.users.get(user)?.getFlag("flatline", "ownDice")?.split(" ") ?? [];
  return policy().allowsTyping && (own.includes("default") || own.includes(`d${sides}`));
}

/** Both settings live in this browser, so the Referee's tab learns of them through a flag on the User. */
async function publishOwnDice(): Promise<void> {
  const manual = Object.entries(game.settings.get("core", "diceConfiguration")).flatMap(([die, method]) =>
    method === "manual" ? die : [],
  );
  const asFoundryHas = manual.length > 0 && game.user.hasPermission("MANUAL_ROLLS") ? manual.join(" ") : "";
  const own = game.settings.get("flatline", "physicalDice") ? "default" : asFoundryHas;
  if (own !== (game.user.getFlag("flatline", "ownDice") ?? ""))
    await game.user.setFlag("flatline", "ownDice", own);
}
