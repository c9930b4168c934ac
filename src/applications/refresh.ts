/** A window whose buttons depend on more than its own document: targets, ranges, the turn, other fighters. */
interface Watcher {
  readonly rendered: boolean;
  readonly element: HTMLElement;
  render(): Promise<unknown>;
}

const SETTLE_MILLISECONDS = 30;

const watchers = new Set<Watcher>();

export function keepFresh(watcher: Watcher): void {
  watchers.add(watcher);
}

export function registerRefresh(): void {
  let pressed = false;
  let overdue = false;
  const refresh = foundry.utils.debounce((): void => {
    // A button that is redrawn between press and release is never clicked.
    overdue = pressed;
    if (overdue) return;
    for (const watcher of watchers) {
      if (!watcher.rendered) watchers.delete(watcher);
      else if (!isBeingTypedIn(watcher.element)) void watcher.render();
    }
  }, SETTLE_MILLISECONDS);

  window.addEventListener("pointerdown", () => (pressed = true), true);
  for (const release of ["pointerup", "pointercancel"]) {
    window.addEventListener(release, () => ((pressed = false), overdue && refresh()), true);
  }

  const hooks = [
    ...(["targetToken", "canvasReady", "flatline.settingsChanged", "updateActor"] as const),
    ...(["createToken", "updateToken", "deleteToken", "updateCombat", "deleteCombat"] as const),
    ...(["createCombatant", "deleteCombatant", "createActiveEffect", "deleteActiveEffect"] as const),
  ];
  for (const hook of hooks) Hooks.on(hook, () => refresh());
}

function isBeingTypedIn(element: HTMLElement): boolean {
  return !!element.querySelector(
    "input:focus:not([type=checkbox]), prose-mirror.active, prose-mirror:focus-within",
  );
}
