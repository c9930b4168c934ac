import { once } from "../../foundry/once.ts";
import { optional } from "../../foundry/optional.ts";
import { selectedActors } from "./selected.ts";

export function registerHud(): void {
  const hud = once(async () => new (await import("./action-hud.ts")).ActionHud());
  let wanted = false;
  const show = foundry.utils.debounce((): void => {
    // With nothing selected it draws nothing, which is quicker than closing it.
    wanted ||= selectedActors().length > 0;
    if (wanted) optional("The action HUD", async () => (await hud()).render({ force: true }));
  }, 0);
  game.settings.register("flatline", "hud", {
    name: "FLATLINE.hud.name",
    hint: "FLATLINE.hud.hint",
    scope: "client",
    config: true,
    type: Boolean,
    default: true,
    onChange: () => show(),
  });
  Hooks.on("controlToken", () => show());
  Hooks.on("closeActorSheetV2", () => show());
  Hooks.on(
    "renderActorSheetV2",
    (_sheet, _element, _context, { isFirstRender }) => void (isFirstRender && show()),
  );
}
