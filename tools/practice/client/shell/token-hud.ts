import { configureToken, copyToken } from "../applications/token-config.ts";
import { barOf, controlledTokens } from "../canvas/token.ts";
import { CONFIG, type Status } from "../core/config.ts";
import { byId, type Child, h, iconButton } from "../core/dom.ts";
import { Hooks } from "../core/hooks.ts";
import { localize } from "../core/i18n.ts";
import type { Actor } from "../documents/actor.ts";
import { Combat } from "../documents/combat.ts";
import { Combatant } from "../documents/combatant.ts";
import { onChange } from "../documents/sync.ts";
import type { TokenDocument } from "../documents/token.ts";
import { currentUser, viewedCombat } from "../documents/world.ts";

let showsStatuses = false;

async function toggleCombatant(token: TokenDocument): Promise<unknown> {
  if (token.combatant) return token.combatant.delete();
  const combat = viewedCombat() ?? (await Combat.create({ scene: token.parent?.id, active: true }));
  return combat?.createEmbeddedDocuments("Combatant", [Combatant.dataFor(token)]);
}

/** "12" sets the bar; "-5" and "+5" change it. */
function barInput(token: TokenDocument, actor: Actor): Child {
  const bar = barOf(token);
  if (!bar) return undefined;
  const input = h("input", {
    type: "text",
    value: bar.value,
    "aria-label": "Token bar",
  });
  input.addEventListener("focus", () => input.select());
  input.addEventListener("change", () => {
    if (!/^[+-]?\d+$/.test(input.value)) input.value = String(bar.value);
    else
      void actor.modifyTokenAttribute(
        token.bar1.attribute ?? "",
        Number(input.value),
        /^[+-]/.test(input.value),
      );
  });
  return h("span", { class: "hud-bar" }, input, `/ ${bar.max}`);
}

function statusButton(actor: Actor, { id, name, img }: Status): HTMLElement {
  const label = { "aria-label": localize(name), "data-tooltip-text": localize(name) };
  const state = { "data-status-id": id, "aria-pressed": String(actor.statuses.has(id)) };
  const onclick = (): unknown => actor.toggleStatusEffect(id);
  return h("button", { type: "button", ...label, ...state, onclick }, h("img", { src: img, alt: "" }));
}

function contents(token: TokenDocument): Child[] {
  const { actor } = token;
  const toggleStatuses = (): void => {
    showsStatuses = !showsStatuses;
    draw();
  };
  const statuses = CONFIG.statusEffects.filter(({ hud }) =>
    typeof hud === "object" ? hud.actorTypes?.includes(actor?.type ?? "") : hud !== false,
  );
  const gmControls = [
    iconButton(token.inCombat ? "Leave combat" : "Join combat", "shield-halved", () =>
      toggleCombatant(token),
    ),
    iconButton(token.hidden ? "Reveal" : "Hide", "eye-slash", () => token.update({ hidden: !token.hidden })),
    iconButton("Configure token", "gear", () => configureToken(token)),
    iconButton("Copy token", "clone", () => copyToken(token)),
    iconButton("Delete token", "trash", () => token.delete()),
  ];
  return [
    actor &&
      showsStatuses &&
      h("div", { class: "hud-statuses" }, ...statuses.map((one) => statusButton(actor, one))),
    h("strong", {}, token.name),
    actor && barInput(token, actor),
    actor && iconButton("Status effects", "heart-pulse", toggleStatuses),
    ...(currentUser().isGM ? gmControls : []),
  ];
}

function draw(): void {
  const token = controlledTokens().at(-1)?.document;
  const holder = byId("token-hud");
  const hud = token && h("div", { class: "hud", "data-uuid": token.uuid }, ...contents(token));
  if (!hud) holder.replaceChildren();
  else if (!hud.isEqualNode(holder.firstChild)) holder.replaceChildren(hud);
}

export function drawTokenHud(): void {
  Hooks.on("controlToken", draw);
  onChange(["Token", "Actor", "ActiveEffect", "Combat", "Combatant"], draw);
}
