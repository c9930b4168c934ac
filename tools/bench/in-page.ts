// Playwright sends each of these functions to a page by itself, so none may use another.

type Fields = Record<string, unknown>;

interface Stored {
  readonly id: string;
  toObject(): Fields;
  updateSource(changes: Fields): void;
  createEmbeddedDocuments(name: string, data: Fields[]): Promise<Token[]>;
}

interface Fighter extends Stored {
  readonly uuid: string;
  readonly items: { readonly contents: Stored[] };
  readonly sheet: {
    readonly rendered: boolean;
    readonly element: HTMLElement;
    render(options?: Fields): Promise<unknown>;
  };
  getTokenDocument(data: Fields): Promise<Stored>;
  attack(item: string, options: Fields): Promise<unknown>;
}

interface Token extends Stored {
  readonly actorId: string;
  readonly actor: Fighter;
}

interface Pack {
  readonly index: { getName(name: string): { _id: string } };
  getDocument(id: string): Promise<Stored>;
}

// The little of Foundry that the benchmarks touch, as a macro would.
declare const game: {
  combat: { id: string; round: number };
  actors: { fromCompendium(entry: Stored): Fields };
  packs: { get(id: string): Pack };
  messages: {
    contents: (Stored & { card: Fields })[];
    get(id: string): { renderHTML(): Promise<HTMLElement> };
  };
};
declare const canvas: { scene: Stored & { tokens: { getName(name: string): Token } } };
declare const Hooks: { once(name: string, listener: () => void): void };
declare const CONFIG: { Dice: { randomUniform(): number } };
declare const Actor: { create(data: Fields): Promise<Fighter> };
declare const Combat: { create(data: Fields): Promise<Stored & { startCombat(): Promise<unknown> }> };
declare const ChatMessage: { createDocuments(data: Fields[], options: Fields): Promise<unknown> };

export async function setScene({ enemies, owner }: { enemies: number; owner: string }): Promise<void> {
  // Every d10 shows 8 and every d6 shows 5: each attack hits, wounds and ablates, and none is critical.
  CONFIG.Dice.randomUniform = (): number => 0.25;

  const cast = async (packName: string, name: string, more: Fields = {}): Promise<Fighter> => {
    const pack = game.packs.get(`flatline.${packName}`);
    const entry = await pack.getDocument(pack.index.getName(name)._id);
    return Actor.create({ ...game.actors.fromCompendium(entry), ...more });
  };
  const shooter = await cast("red-crew", "Juno Vask", { ownership: { [owner]: 3 } });
  const enemy = await cast("red-opposition", "Contract Rifle");
  const drafts = await Promise.all([
    shooter.getTokenDocument({ name: "Shooter", x: 1000, y: 0 }),
    ...Array.from({ length: enemies }, (_, i) =>
      enemy.getTokenDocument({
        name: `Enemy ${i + 1}`,
        x: 1000 + (i % 10) * 100,
        y: 300 + Math.floor(i / 10) * 100,
      }),
    ),
  ]);
  const tokens = await canvas.scene.createEmbeddedDocuments(
    "Token",
    drafts.map((draft) => draft.toObject()),
  );
  const combat = await Combat.create({ scene: canvas.scene.id, active: true });
  await combat.createEmbeddedDocuments(
    "Combatant",
    tokens.map(({ id, actorId }, i) => ({
      tokenId: id,
      actorId,
      sceneId: canvas.scene.id,
      initiative: 200 - i,
    })),
  );
  await combat.startCombat();
}

/** Fills the chat with copies of its newest card. */
export async function copyLastCard(copies: number): Promise<void> {
  const [last] = game.messages.contents.slice(-1);
  if (!last) throw new Error("There is no card to copy.");
  const messages = Array.from({ length: copies }, (_, i) => {
    const id = `copy${String(i).padStart(12, "0")}`;
    return { ...last.toObject(), _id: id, system: { record: JSON.stringify({ ...last.card, id }) } };
  });
  await ChatMessage.createDocuments(messages, { keepId: true });
}

export async function attack({ item, targets }: { item: string; targets: number }): Promise<void> {
  const { tokens } = canvas.scene;
  const enemies = Array.from({ length: targets }, (_, i) => tokens.getName(`Enemy ${i + 1}`).actor);
  await tokens.getName("Shooter").actor.attack(item, { targets: enemies });
}

/** Milliseconds for each redraw of the shooter's sheet, with its layout. Each finds new HP, rounds and attacks. */
export async function redrawSheet(times: number): Promise<number[]> {
  const { actor } = canvas.scene.tokens.getName("Shooter");
  const { sheet } = actor;
  const stored = actor.toObject();
  const [pistol] = actor.items.contents;
  const stamp = `${game.combat.id}:${game.combat.round}`;
  const samples = [];
  while (samples.length < times) {
    const spent = samples.length % 2;
    pistol?.updateSource({ system: { loaded: 8 - spent } });
    actor.updateSource({ system: { hp: { value: 40 - spent }, turn: { stamp, attacks: spent } } });
    await new Promise(requestAnimationFrame);
    const start = performance.now();
    await sheet.render({ force: !sheet.rendered });
    sheet.element.getBoundingClientRect();
    samples.push(performance.now() - start);
  }
  actor.updateSource(stored);
  await sheet.render();
  return samples;
}

/** Starts watching, and gives the milliseconds from the next click to the first frame with an applied card. */
export function watchNextShot(): { elapsed: Promise<number> } {
  const elapsed = new Promise<number>((resolve) => {
    const onClick = ({ timeStamp }: Event): void => {
      const observer = new MutationObserver(() => {
        if (!document.querySelector('.chat-log > :last-child [data-state="applied"]')) return;
        observer.disconnect();
        requestAnimationFrame(() => resolve(performance.now() - timeStamp));
      });
      observer.observe(document.querySelector(".chat-log") ?? document, { childList: true, subtree: true });
    };
    addEventListener("click", onClick, { capture: true, once: true });
  });
  return { elapsed };
}

export function idleAfter(milliseconds: number): Promise<void> {
  return new Promise((resolve) => setTimeout(() => requestIdleCallback(() => resolve()), milliseconds));
}

/** Adds later copies of the newest card. Unless they `buildOnIt`, they wrote to other fighters. */
export async function buryLastCard({
  copies,
  buildOnIt,
}: {
  copies: number;
  buildOnIt: boolean;
}): Promise<string> {
  const [last] = game.messages.contents.slice(-1);
  if (!last) throw new Error("There is no card to bury.");
  const record = JSON.stringify(last.card);
  const messages = Array.from({ length: copies }, (_, i) => {
    const id = `copy${String(i).padStart(12, "0")}`;
    const later = record
      .replace(last.id, id)
      .replaceAll(/"at":(\d+)/g, (_, at) => `"at":${Number(at) + 1 + i}`);
    const elsewhere = later.replaceAll(/"subject":"/g, `"subject":"${i % 100}`);
    return { ...last.toObject(), _id: id, system: { record: buildOnIt ? later : elsewhere } };
  });
  await ChatMessage.createDocuments(messages, { keepId: true });
  return last.id;
}

/** The milliseconds from sending an Undo until the Referee has decided it: its first write, or its refusal. */
export function timeUndo(card: string): Promise<number> {
  return new Promise((resolve) => {
    let start = 0;
    const stop = (): void => resolve(performance.now() - start);
    Hooks.once("flatline.preRequest", () => void (start = performance.now()));
    Hooks.once("preUpdateChatMessage", stop);
    Hooks.once("renderDialogV2", stop);
    void game.messages
      .get(card)
      .renderHTML()
      .then((element) => {
        element.querySelector<HTMLElement>('[data-card="undo"]')?.click();
      });
  });
}

/** Puts pack actors on the map, each in the square given. */
export async function placeActors(
  actors: { pack: string; name: string; disposition: number; column: number; row: number }[],
): Promise<void> {
  for (const { pack: packName, name, disposition, column, row } of actors) {
    const pack = game.packs.get(`flatline.${packName}`);
    const actor = await Actor.create(
      game.actors.fromCompendium(await pack.getDocument(pack.index.getName(name)._id)),
    );
    const token = await actor.getTokenDocument({ disposition, x: 100 * column, y: 100 * row });
    await canvas.scene.createEmbeddedDocuments("Token", [token.toObject()]);
  }
}
