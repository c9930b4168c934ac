import type { Switches } from "../../shared/protocol.ts";
import { generation, send, session, socket } from "../core/connection.ts";
import { button, h, select } from "../core/dom.ts";
import { i18n, LANGUAGE_SETTING } from "../core/i18n.ts";
import { readSetting, writeSetting } from "../core/settings.ts";

const DICE_METHODS = { "": "Digital", manual: "Manual" };
const DELAYS = { 0: "None", 150: "150 ms", 1000: "1 second" };

export function setSwitches(switches: Partial<Switches>): void {
  Object.assign(session.switches, switches);
  send({ kind: "switch", switches });
}

export function tableSwitches(): HTMLElement[] {
  const generations = select("Foundry generation", { 13: "V13", 14: "V14" }, String(generation), (value) =>
    setSwitches({ generation: value === "14" ? 14 : 13 }),
  );
  const delays = select("Network delay", DELAYS, String(session.switches.delay), (value) =>
    setSwitches({ delay: Number(value) }),
  );
  const names = Object.fromEntries(session.manifest.languages.map(({ lang, name }) => [lang, name]));
  const languages = select("Language", names, i18n.lang, (lang) => {
    localStorage.setItem(LANGUAGE_SETTING, lang);
    location.reload();
  });
  const isManual = JSON.stringify(readSetting("core.diceConfiguration")).includes("manual");
  const dice = select("Foundry's dice", DICE_METHODS, isManual ? "manual" : "", (method) =>
    writeSetting("core.diceConfiguration", { default: method }),
  );
  return [
    h("label", { class: "setting" }, "Foundry's dice", dice),
    h("label", { class: "setting" }, "Language", languages),
    h("label", { class: "setting" }, "Foundry generation", generations),
    h("label", { class: "setting" }, "Network delay", delays),
    button("Drop this tab's connection", () => socket.close(), "plug-circle-xmark"),
    h(
      "p",
      { class: "hint" },
      "This table is a small stand-in for Foundry VTT. Its world lasts until the server stops.",
    ),
    h("p", { class: "hint" }, "Icons from game-icons.net (CC BY 3.0) and Font Awesome Free (CC BY 4.0)."),
  ];
}
