import { trustedCard } from "../foundry/cards.ts";

/** A window whose buttons depend on more than its own document: targets, ranges, the turn, other fighters, tables. */
interface Watcher {
  readonly rendered: boolean;
  readonly element: HTMLElement;
  render(): Promise<unknown>;
}

const SETTLE_MILLISECONDS = 30;

/** A card that has been `applying` for longer has lost its referee, and windows stop waiting for it. */
const WRITING_MILLISECONDS = 1000;

const watchers = new Set<Watcher>();
const putOff = new Set<Watcher>();
let writingUntil = 0;
let pressed = false;

const refresh = foundry.utils.debounce((): void => {
  if (isWriting()) return refresh();
  for (const watcher of putOff) void watcher.render();
  // A button that is redrawn between press and release is never clicked.
  if (pressed) refresh();
  else for (const watcher of watchers) if (!putOff.has(watcher)) freshen(watcher);
  putOff.clear();
}, SETTLE_MILLISECONDS);

/** Call it after every render: a window is not `rendered` while it is being redrawn, and may have been dropped. */
export function keepFresh(watcher: Watcher): void {
  watchers.add(watcher);
  watcher.element.addEventListener("pointerdown", notePress, true);
}

/** One action is several writes. A window waits for the last, so it is drawn once and never shows half of them. */
export function putsOffRedraw(watcher: Watcher): boolean {
  if (!isWriting()) return false;
  putOff.add(watcher);
  refresh();
  return true;
}

export function registerRefresh(): void {
  const hooks = [
    ...(["targetToken", "canvasReady", "flatline.settingsChanged", "updateActor"] as const),
    ...(["createToken", "updateToken", "deleteToken", "updateCombat", "deleteCombat"] as const),
    ...(["createCombatant", "deleteCombatant", "createItem", "updateItem", "deleteItem"] as const),
    ...(["createActor", "deleteActor"] as const),
    ...(["updateWall", "updateAmbientLight", "deleteActor"] as const),
    ...(["createActiveEffect", "updateActiveEffect", "deleteActiveEffect"] as const),
  ];
  for (const hook of hooks) Hooks.on(hook, () => refresh());
  Hooks.on("createChatMessage", noteCard);
  Hooks.on("updateChatMessage", noteCard);
}

function freshen(watcher: Watcher): void {
  if (!watcher.rendered) watchers.delete(watcher);
  else void watcher.render();
}

function noteCard(message: ChatMessage.Implementation): void {
  const state = trustedCard(message)?.state;
  if (state === "applying") {
    writingUntil = Date.now() + WRITING_MILLISECONDS;
  } else if (state) {
    const until = writingUntil;
    // The finished card gets to the screen first, and by then another may have begun.
    requestAnimationFrame(() => {
      if (writingUntil === until) writingUntil = 0;
    });
  }
}

function isWriting(): boolean {
  return Date.now() < writingUntil;
}

/** The release goes to the window that was pressed in, which V14 may have detached. */
function notePress({ view }: PointerEvent): void {
  pressed = !!view;
  for (const release of ["pointerup", "pointercancel", "contextmenu"])
    view?.addEventListener(release, noteRelease, true);
  view?.addEventListener("blur", noteRelease);
}

function noteRelease(): void {
  pressed = false;
}
