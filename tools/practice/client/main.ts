import { drawCanvas } from "./canvas/canvas.ts";
import { placeables } from "./canvas/token.ts";
import { listen, session, socket } from "./core/connection.ts";
import { button, h } from "./core/dom.ts";
import { Hooks } from "./core/hooks.ts";
import { loadTranslations, systemPath } from "./core/i18n.ts";
import { registered } from "./core/settings.ts";
import { MODE_SETTING, MODES } from "./documents/chat-message.ts";
import { loadWorld } from "./documents/sync.ts";
import { currentUser } from "./documents/world.ts";
import { game, receive, WORLD_MEMBERS } from "./game.ts";
import { installGlobals } from "./globals.ts";
import { drawHotbar } from "./shell/hotbar.ts";
import { drawTokenHud } from "./shell/token-hud.ts";
import { listenForTooltips } from "./shell/tooltip.ts";
import { drawTopBar } from "./shell/top-bar.ts";
import { drawSidebar } from "./sidebar/sidebar.ts";
import { listenForContentLinks } from "./applications/journal-sheet.ts";

async function loadSystem(): Promise<void> {
  const imports = session.manifest.styles.map(
    ({ src }) => `@import url("${systemPath(src)}") layer(system);`,
  );
  const style = document.head.appendChild(h("style", {}, imports.join("\n")));
  const styled = new Promise((resolve) => style.addEventListener("load", resolve));
  for (const file of session.manifest.esmodules) await import(/* @vite-ignore */ `/${systemPath(file)}`);
  await styled;
}

/** The GM starts on the fight's first sheet, and a player on their own. */
async function openFirstSheet(): Promise<void> {
  const { isGM, character } = currentUser();
  const token = placeables.find(({ name, actor }) =>
    isGM ? name === session.firstSheet : actor === character,
  );
  token?.control();
  await token?.actor?.sheet.render({ force: true });
}

function reportDisconnection(): void {
  const reconnect = button("Reconnect", () => location.reload(), "plug");
  document.body.append(
    h("div", { id: "disconnected", role: "alert" }, "This tab has lost the table.", reconnect),
  );
}

socket.addEventListener("close", reportDisconnection);
installGlobals();
registered.set(MODE_SETTING, { scope: "client", default: Object.keys(MODES)[0] });
await loadSystem();
Hooks.callAll("init");
await loadTranslations();
Hooks.callAll("i18nInit");
Object.assign(game, WORLD_MEMBERS);
loadWorld();
Hooks.callAll("setup");
drawTopBar();
drawHotbar();
listenForTooltips();
listenForContentLinks();
await drawSidebar();
drawCanvas();
drawTokenHud();
listen(receive);
game.ready = true;
performance.mark("ready");
Hooks.callAll("ready");
if (!new URLSearchParams(location.search).has("bare")) await openFirstSheet();
document.body.dataset.ready = "";
