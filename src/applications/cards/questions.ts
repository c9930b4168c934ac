import { trustedCard } from "../../foundry/cards.ts";
import { optional } from "../../foundry/optional.ts";
import { currentViewer } from "../../foundry/secrets.ts";
import { say } from "../../foundry/words.ts";
import { text } from "../../rules/core/text.ts";
import { drawCard } from "./draw.ts";
import { asksOf } from "./for-viewer.ts";

/*
 * A question whose card is out of sight, because the chat is closed or has scrolled on, is shown over the map until
 * it is answered. The browser says what is in sight, so this depends on nothing in Foundry's sidebar.
 */

type Message = ChatMessage.Implementation;

/** Long enough for the chat log to draw a new card and scroll to it. */
const SETTLE_MILLISECONDS = 400;
const QUESTION = "[data-question], [data-card=allow], [data-card=apply], [data-roll]";
const MOSTLY = 0.75;

const open = new Set<Message>();
const watched = new Map<Element, { readonly message: Message; inSight: boolean }>();
const docked = new Map<Message, Promise<HTMLElement>>();
let dock: HTMLElement | undefined;

const refresh = foundry.utils.debounce(() => optional("Open questions", drawDock), SETTLE_MILLISECONDS);

const observer = new IntersectionObserver(
  (entries) => {
    for (const { target, intersectionRatio } of entries) {
      const question = watched.get(target);
      // Foundry's pop-up of a new message goes by itself, so it does not count.
      if (question) question.inSight = intersectionRatio >= MOSTLY && !target.closest("#chat-notifications");
    }
    refresh();
  },
  { threshold: MOSTLY },
);

export function watchQuestionsIn(drawn: HTMLElement, message: Message): void {
  for (const question of drawn.querySelectorAll(QUESTION)) {
    watched.set(question, { message, inSight: false });
    observer.observe(question);
  }
}

/** Call it whenever a message is created, changed or deleted. */
export function trackQuestions(message: Message): void {
  const card = game.messages.has(message.id ?? "") ? trustedCard(message) : undefined;
  const wasOpen = open.delete(message);
  if (card && message.visible && asksOf(card, currentViewer(), game.user.id)) open.add(message);
  if (!wasOpen && !open.has(message)) return;
  optional("Open questions", () => undock(message));
  refresh();
}

async function drawDock(): Promise<void> {
  for (const [question, { message }] of watched) {
    if (question.isConnected || open.has(message)) continue;
    observer.unobserve(question);
    watched.delete(question);
  }
  for (const message of open) {
    const copies = [...watched].filter(([element, each]) => each.message === message && element.isConnected);
    const { card } = message;
    if (copies.some(([, { inSight }]) => inSight)) await undock(message);
    else if (card && !docked.has(message)) {
      const drawing = drawCard(message, card).then((drawn) => underSpeaker(drawn, message));
      docked.set(message, drawing);
      const drawn = await drawing;
      (dock ??= createDock()).append(drawn);
    }
  }
}

async function undock(message: Message): Promise<void> {
  const drawing = docked.get(message);
  docked.delete(message);
  (await drawing)?.remove();
  if (docked.size > 0) return;
  dock?.remove();
  dock = undefined;
}

/** A card relies on its message's frame to say who is acting. */
function underSpeaker(drawn: HTMLElement, { alias }: Message): HTMLElement {
  drawn.prepend(Object.assign(document.createElement("b"), { textContent: alias }));
  return drawn;
}

function createDock(): HTMLElement {
  const heading = Object.assign(document.createElement("h2"), { textContent: say(text("card.questions")) });
  const aside = Object.assign(document.createElement("aside"), {
    id: "flatline-questions",
    className: "flatline flatline-questions",
    ariaLabel: heading.textContent,
    ariaLive: "polite",
  });
  aside.append(heading);
  return document.body.appendChild(aside);
}
