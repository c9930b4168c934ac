import { SEATS, USER_IDS } from "../../shared/protocol.ts";
import { refit } from "../canvas/view.ts";
import { generation, seat, session } from "../core/connection.ts";
import { button, byId, h, icon, iconButton, select } from "../core/dom.ts";
import { Hooks } from "../core/hooks.ts";
import { onChange } from "../documents/sync.ts";
import { currentUser, scenes, users } from "../documents/world.ts";
import { setSwitches } from "./switches.ts";

const CONTROLS = [
  ["Right-click", "target"],
  ["Double-click", "sheet"],
  ["Drag", "move"],
];

function setTheme(theme: string): void {
  localStorage.setItem("theme", theme);
  for (const name of ["light", "dark"]) document.body.classList.toggle(`theme-${name}`, name === theme);
}

function seatLinks(): HTMLElement[] {
  return SEATS.map((name) => {
    const user = users.get(USER_IDS[name]);
    const label = [user?.isGM ? "GM" : user?.name, user?.character?.name].filter(Boolean).join(" · ");
    const classes = `seat ${user?.active ? "online" : ""}`;
    if (name === seat) return h("span", { class: classes, "aria-current": "true" }, label);
    const link = { href: `?seat=${name}`, target: name, "data-tooltip-text": "Take this seat in a new tab" };
    return h("a", { class: classes, ...link }, label);
  });
}

function hintLine(): string {
  const { isGM, character } = currentUser();
  if (isGM || !character) return session.hint;
  return `You play ${character.name}. Right-click an enemy to target it, then attack from your sheet. Keep the GM's tab open.`;
}

/** Everyone views the active scene, so picking one activates it. */
function scenePicker(): HTMLElement {
  const holder = h("span", { class: "scenes" });
  const draw = (): void => {
    const names = Object.fromEntries(scenes.map(({ id, name }) => [id, name] as const));
    holder.hidden = scenes.size < 2;
    holder.replaceChildren(
      select("Active scene", names, scenes.active?.id ?? "", (id) => scenes.get(id)?.activate()),
    );
  };
  onChange(["Scene"], draw);
  draw();
  return holder;
}

export function drawTopBar(): void {
  setTheme(localStorage.getItem("theme") ?? "dark");
  document.title = `${currentUser().name} · Flatline practice table`;
  const { fight } = session.switches;
  const fights = {
    ...Object.fromEntries(session.fights.map(({ id, title }) => [id, title])),
    "": "Empty map",
  };
  const picker = select("Ready fight", fights, fight ?? "", (id) => {
    picker.value = fight ?? "";
    setSwitches({ fight: id || null });
  });
  const seats = h("nav", { class: "seats", "aria-label": "Seats" }, ...seatLinks());
  for (const hook of ["userConnected", "updateUser"])
    Hooks.on(hook, () => seats.replaceChildren(...seatLinks()));

  byId("top-bar").append(
    h("span", { class: "edition" }, `Practice table · V${generation}`),
    ...(currentUser().isGM
      ? [picker, button("Reset", () => setSwitches({ fight }), "rotate-left"), scenePicker()]
      : []),
    seats,
    iconButton("Fit the map", "expand", refit),
    iconButton("Switch theme", "circle-half-stroke", () =>
      setTheme(document.body.matches(".theme-dark") ? "light" : "dark"),
    ),
  );
  byId("hint").append(
    icon("crosshairs"),
    h("p", {}, hintLine()),
    ...CONTROLS.map(([gesture, effect]) => h("span", { class: "control" }, h("kbd", {}, gesture), effect)),
  );
}
