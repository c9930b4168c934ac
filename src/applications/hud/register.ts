import { once } from "../../foundry/once.ts";
import { optional } from "../../foundry/optional.ts";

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

export function selectedActors(): Actor.Implementation[] {
  const tokens =
    canvas.ready && game.settings.get("flatline", "hud") ? (canvas.tokens?.controlled ?? []) : [];
  const actors = [...new Set(tokens.flatMap(({ actor }) => (actor?.ruleset && actor.isOwner ? actor : [])))];
  return game.user.isGM ? actors : actors.slice(0, 1);
}
