import "../styles/flatline.scss";
import { registerAnnouncements } from "./applications/cards/announce.ts";
import { CardMessage } from "./applications/cards/card-message.ts";
import { registerChecks } from "./applications/checks/register.ts";
import { addForecastButton } from "./applications/forecast/button.ts";
import { onHotbarDrop, use } from "./applications/hotbar.ts";
import { registerHud } from "./applications/hud/register.ts";
import { registerKeyboard } from "./applications/keyboard.ts";
import { addImportButton } from "./applications/import/button.ts";
import { addCrewButton } from "./applications/red/crew/button.ts";
import { registerRunPanel } from "./applications/red/net/register.ts";
import { registerRefresh } from "./applications/refresh.ts";
import { registerRuler } from "./applications/ruler.ts";
import { registerSelfCheck } from "./applications/self-check/self-check-window.ts";
import { HouseRulesWindow } from "./applications/settings-window.ts";
import { FlatlineActorSheet } from "./applications/sheets/actor-sheet.ts";
import { FlatlineItemSheet } from "./applications/sheets/item-sheet.ts";
import { drawTrackerPanel } from "./applications/tracker-panel.ts";
import { registerWelcome, welcome } from "./applications/welcome/welcome-window.ts";
import { registerModels } from "./data/models.ts";
import { FlatlineActor } from "./documents/actor.ts";
import { FlatlineCombat } from "./documents/combat.ts";
import { FlatlineCombatant } from "./documents/combatant.ts";
import { FlatlineItem } from "./documents/item.ts";
import { watchPools } from "./documents/pools.ts";
import { announceOutcome } from "./foundry/cards.ts";
import { isNewerWorld, registerDataFormat } from "./foundry/data-format.ts";
import { watchTheClock } from "./foundry/clock.ts";
import { applyEffectsFromItems } from "./foundry/generation.ts";
import { registerHandSettings } from "./foundry/hand.ts";
import { registerWithItemPiles } from "./foundry/item-piles.ts";
import { watchLibraryItems } from "./foundry/library.ts";
import { loadEnabledRulesets } from "./foundry/loading.ts";
import { watchTheMap } from "./foundry/movement.ts";
import { optional } from "./foundry/optional.ts";
import { registerSettings } from "./foundry/settings.ts";
import { openSocket, seatChanged } from "./foundry/socket.ts";
import { registerStatuses } from "./foundry/statuses.ts";
import { ROUND_SECONDS } from "./rules/core/situation.ts";
import { RULESETS } from "./rules/on-demand.ts";

Hooks.once("init", () => {
  CONFIG.Actor.documentClass = FlatlineActor;
  CONFIG.Item.documentClass = FlatlineItem;
  CONFIG.Combat.documentClass = FlatlineCombat;
  CONFIG.Combatant.documentClass = FlatlineCombatant;
  CONFIG.ChatMessage.documentClass = CardMessage;
  registerModels();
  // Decimals only order ties, so the tracker leaves them off.
  CONFIG.Combat.initiative.decimals = 0;
  CONFIG.time.roundTime = ROUND_SECONDS;

  const { DocumentSheetConfig } = foundry.applications.apps;
  const sheet = { makeDefault: true, label: "FLATLINE.sheet.label" };
  const [actors, items] = [RULESETS.map((each) => each.actors), RULESETS.map((each) => each.items)];
  DocumentSheetConfig.registerSheet(Actor, "flatline", FlatlineActorSheet, {
    ...sheet,
    types: actors.flatMap(Object.keys),
  });
  DocumentSheetConfig.registerSheet(Item, "flatline", FlatlineItemSheet, {
    ...sheet,
    types: items.flatMap(Object.keys),
  });

  registerSettings();
  registerHandSettings();
  registerDataFormat();
  game.settings.registerMenu("flatline", "houseRulesMenu", {
    name: "FLATLINE.settings.title",
    label: "FLATLINE.settings.open",
    hint: "FLATLINE.settings.hint",
    icon: "fa-solid fa-scale-balanced",
    type: HouseRulesWindow,
    restricted: true,
  });
  registerChecks();
  registerWelcome();
  registerSelfCheck();
  registerStatuses();
  applyEffectsFromItems();
  watchLibraryItems();
  watchPools();
  registerRefresh();
  registerKeyboard();
  registerRunPanel();
  optional("Ruler colours", registerRuler);
  optional("The action HUD", registerHud);
  globalThis.flatline = { use };
});

Hooks.once("ready", () => {
  optional("Announcing cards", registerAnnouncements);
  loadEnabledRulesets();
  for (const combat of game.combats) void combat.forgetMissedMovement();
  void openSocket();
  if (!isNewerWorld()) optional("The welcome window", welcome);
});

Hooks.on("flatline.settingsChanged", loadEnabledRulesets);
Hooks.once("item-piles-ready", () => optional("Item Piles", registerWithItemPiles));
Hooks.on("hotbarDrop", (_hotbar, data, slot) => onHotbarDrop(data, slot));
Hooks.on("renderActorDirectory", addImportButton);
Hooks.on("renderActorDirectory", addCrewButton);
watchTheMap();
watchTheClock();
Hooks.on("updateUser", seatChanged);
Hooks.on("createChatMessage", announceOutcome);
Hooks.on("updateChatMessage", (message, changed) => void (changed.system && announceOutcome(message)));
Hooks.on("renderCombatTracker", (_tracker, element) =>
  optional("The tracker panel", () => drawTrackerPanel(element)),
);
Hooks.on("renderCombatTracker", (_tracker, element) =>
  optional("The forecast button", () => addForecastButton(element)),
);
