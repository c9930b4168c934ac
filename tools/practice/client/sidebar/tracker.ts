import { DialogV2 } from "../applications/dialog.ts";
import { inputRow, prompt } from "../applications/prompt.ts";
import { statusIcons } from "../canvas/token.ts";
import { CONFIG } from "../core/config.ts";
import { button, type Child, h, iconButton } from "../core/dom.ts";
import type { Combat } from "../documents/combat.ts";
import type { Combatant } from "../documents/combatant.ts";
import { currentUser, viewedCombat } from "../documents/world.ts";
import { Panel } from "./panel.ts";

async function endCombat(combat: Combat): Promise<void> {
  const content = "<p>End this encounter and empty the turn tracker?</p>";
  if (await DialogV2.confirm({ window: { title: "End combat" }, content })) await combat.delete();
}

/** An empty initiative is an unrolled one. */
async function configure(combatant: Combatant): Promise<void> {
  const answer = await prompt(
    `Update ${combatant.name}`,
    inputRow("Initiative", "initiative", String(combatant.initiative ?? "")),
    inputRow("Defeated", "defeated", combatant._source.defeated === true),
  );
  if (!answer) return;
  await combatant.update({
    initiative: answer.initiative === "" ? null : answer.initiative,
    defeated: "defeated" in answer,
  });
}

function row(combat: Combat, combatant: Combatant): HTMLElement {
  const { id, name, img, initiative, isDefeated, token } = combatant;
  const roll = (): unknown => combat.rollInitiative([id]);
  const element = h(
    "li",
    { class: "combatant", "data-combatant-id": id },
    h("img", { class: "token-image", src: img ?? undefined, alt: "" }),
    h("div", { class: "token-name" }, h("strong", { class: "name" }, name)),
    h("div", { class: "token-effects" }, ...statusIcons(combatant.actor)),
    h(
      "div",
      { class: "token-initiative" },
      initiative === null
        ? combatant.isOwner && iconButton(`Roll initiative for ${name}`, "dice-d20", roll)
        : initiative.toFixed(Number.isInteger(initiative) ? 0 : CONFIG.Combat.initiative.decimals),
    ),
  );
  element.classList.toggle("active", combat.started && combat.combatant === combatant);
  element.classList.toggle("defeated", isDefeated);
  element.addEventListener("click", () => token?.object?.control());
  element.addEventListener("contextmenu", (event) => {
    event.preventDefault();
    if (currentUser().isGM) void configure(combatant);
  });
  element.addEventListener("dblclick", () => {
    if (combatant.actor?.visible) void combatant.actor.sheet.render({ force: true });
  });
  return element;
}

/** All that a row shows. */
function lookOf(combatant: Combatant): string {
  const { id, name, img, initiative, isDefeated, actor, combat } = combatant;
  const isActive = combat?.started && combat.combatant === combatant;
  const effects = actor?.appliedEffects.map((effect) => effect.showsOnToken && effect.img);
  return [id, name, img, initiative ?? combatant.isOwner, isDefeated, isActive, effects].join();
}

function controls(combat: Combat): Child[] {
  if (!currentUser().isGM) {
    return [combat.combatant?.isOwner && button("End turn", () => combat.nextTurn(), "check")];
  }
  const end = iconButton("End combat", "xmark", () => endCombat(combat));
  const hasUnrolled = combat.combatants.some(({ initiative }) => initiative === null);
  const rollAll = hasUnrolled && button("Roll all", () => combat.rollAll(), "dice-d20");
  if (!combat.started) return [rollAll, button("Begin combat", () => combat.startCombat(), "play"), end];
  return [
    iconButton("Previous turn", "backward-step", () => combat.previousTurn()),
    rollAll,
    button("Next turn", () => combat.nextTurn(), "forward-step"),
    end,
  ];
}

export class CombatTracker extends Panel {
  static override DEFAULT_OPTIONS = { id: "combat" };

  readonly #list = h("ol", { class: "combat-tracker scrolls", tabindex: 0, "aria-label": "Turn order" });
  #looks: string[] = [];

  get viewed(): Combat | null {
    return viewedCombat();
  }

  protected draw(): HTMLElement[] {
    const combat = this.viewed;
    const title = combat?.started ? `Round ${combat.round}` : combat ? "Not started" : "No encounter";
    this.#drawRows(combat);
    return [
      h("header", { class: "combat-tracker-header" }, h("strong", { class: "encounter-title" }, title)),
      this.#list,
      h("nav", { class: "combat-controls", "aria-label": "Combat" }, ...(combat ? controls(combat) : [])),
    ];
  }

  /** A row that would look the same is left alone, so a long tracker costs little more than a short one. */
  #drawRows(combat: Combat | null): void {
    const shown = combat?.turns.filter(({ visible }) => visible) ?? [];
    for (const extra of [...this.#list.children].slice(shown.length)) extra.remove();
    this.#looks = shown.map((combatant, index) => {
      const look = lookOf(combatant);
      if (!combat || look === this.#looks[index]) return look;
      const [prior, next] = [this.#list.children[index], row(combat, combatant)];
      if (prior) prior.replaceWith(next);
      else this.#list.append(next);
      if (next.matches(".active")) requestAnimationFrame(() => next.scrollIntoView({ block: "nearest" }));
      return look;
    });
  }
}
