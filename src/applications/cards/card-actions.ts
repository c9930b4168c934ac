import { send } from "../../foundry/socket.ts";
import { say, warn } from "../../foundry/words.ts";
import type { Card } from "../../referee/card.ts";
import { MOST_COUNTED } from "../../referee/request.ts";
import { text } from "../../rules/core/text.ts";
import { confirm } from "../dialogs.ts";
import { closest } from "../dom.ts";
import { listenForLinks } from "../links.ts";
import { viewedScene } from "../../foundry/tokens.ts";
import { pointPick } from "../../rules/core/helpers/point-pick.ts";
import { pickPoint } from "../offers/pick-point.ts";
import { listenForFaces, sendRoll } from "./typed-dice.ts";

type CardAction = (card: Card, button: HTMLElement, click: MouseEvent) => Promise<unknown>;

const ACTIONS: Readonly<Record<string, CardAction>> = {
  answer: (card, button, { shiftKey }) => (shiftKey ? answerAlike(card, button) : answer(card, button)),
  place,
  undo,
  amend: async (card) => (await import("./amend.ts")).amend(card),
  copy: async (card) => (await import("./copy-scenario.ts")).copyAsScenario(card),
  apply: ({ id }) => send({ kind: "apply", card: id }),
  typed: (card, button) => sendRoll(card, button, true),
  generate: (card, button) => sendRoll(card, button, false),
  cancel: ({ id }) => send({ kind: "cancel", card: id }),
  allow: ({ id }) => send({ kind: "judge", card: id, allow: true }),
  deny: ({ id }) => send({ kind: "judge", card: id, allow: false }),
};

export function listenToCard(root: HTMLElement, card: Card): void {
  listenForLinks(root, () => ({ ruleset: { id: card.ruleset } }));
  listenForFaces(root, card);
  root.addEventListener("click", (event) => {
    const button = closest(event, "button[data-card]");
    const action = ACTIONS[button?.dataset.card ?? ""];
    if (!button || !action || event.detail > 1 || button.ariaBusy) return;
    button.ariaBusy = "true";
    void action(card, button, event).finally(() => (button.ariaBusy = null));
  });
}

async function place(card: Card, button: HTMLElement): Promise<void> {
  if (viewedScene() !== card.scene) return warn(text("links.otherScene"));
  const point = await pickPoint(text("links.whereItLands"), Number(button.dataset.area));
  if (point) await answer(card, button, pointPick(point));
}

/** Gives one answer to each of a volley's questions to the same fighter that offers it, in order. */
async function answerAlike(card: Card, button: HTMLElement): Promise<void> {
  const fighterOf = (each: Element): string | undefined =>
    each.closest<HTMLElement>("[data-alike]")?.dataset.alike;
  const all = button.closest(".fl-card")?.querySelectorAll<HTMLElement>("[data-alike] [data-pick]") ?? [];
  const alike = [...all].filter(
    (each) => each.dataset.pick === button.dataset.pick && fighterOf(each) === fighterOf(button),
  );
  for (const each of alike.length > 0 ? alike : [button]) await answer(card, each);
}

async function answer({ id }: Card, button: HTMLElement, pick = button.dataset.pick): Promise<void> {
  const box = button.closest<HTMLElement>("[data-question]");
  if (!box) return;
  const ticked = [...box.querySelectorAll<HTMLInputElement>("input:checked")].map(({ value }) => value);
  const picks = pick === undefined ? ticked : [pick];
  const { part, serial, question } = box.dataset;
  await send({
    kind: "answer",
    card: id,
    part: Number(part),
    serial: Number(serial),
    question: Number(question),
    picks,
  });
}

async function undo({ id }: Card): Promise<void> {
  const reply = await send({ kind: "undo", card: id }, { quiet: true });
  if (!("refusal" in reply)) return;
  const { refusal, later } = reply;
  if (!later) return warn(refusal.reason);
  const message = text(later < MOST_COUNTED ? "card.undoLater" : "card.undoManyLater", {
    reason: refusal.reason,
    count: Math.min(later + 1, MOST_COUNTED),
  });
  if (await confirm({ title: say(text("card.undo")), message, yes: text("card.undoBack") })) {
    await send({ kind: "undo", card: id, withLater: true });
  }
}
