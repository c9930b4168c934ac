import { currentViewer } from "../../foundry/secrets.ts";
import { actorAt, tokenNear } from "../../foundry/tokens.ts";
import { say } from "../../foundry/words.ts";
import type { Card } from "../../referee/card.ts";
import { maskCard } from "../../referee/secrets.ts";
import { signed, text } from "../../rules/core/text.ts";
import { withRolls } from "./rolls.ts";
import { blowsIn } from "./totals.ts";

const STYLE = { fontSize: 32, stroke: 0x000000, strokeThickness: 4, jitter: 0.25 };
const COLOURS = { lost: 0xff5a76, gained: 0x2fd6a5, rolled: 0xffffff };

/** Floats the HP lost or gained over each token. Where HP is a secret or did not move, it floats the damage rolled. */
export async function floatDamage(card: Card, earlier: Card | undefined): Promise<void> {
  if (!canvas.ready) return;
  const viewer = currentViewer();
  const { cast, parts } = maskCard(withRolls(newsOn(card, earlier)), viewer);
  const blows = parts.flatMap(({ lines }) => blowsIn(lines));

  const floating = cast.map(async ({ id, player, place }) => {
    const moved = viewer.isGm || player ? hpMoved(card, id) : 0;
    const taken = blows.filter(({ fighter }) => fighter === id);
    const [first] = taken;
    if (moved === 0 && !first) return;
    const actor = actorAt(id);
    const token = actor && tokenNear(actor, canvas.scene ?? undefined, ...(place ? [place] : []))?.object;
    if (!token?.visible) return;
    const amount = taken.reduce((sum, blow) => sum + blow.amount, 0);
    const words = moved === 0 && first ? say(text(first.key, { amount })) : signed(moved);
    const fill = moved === 0 ? COLOURS.rolled : COLOURS[moved < 0 ? "lost" : "gained"];
    await canvas.interface?.createScrollingText(token.center, words, { ...STYLE, fill });
  });
  await Promise.all(floating);
}

/** The card without the lines that were on it before an answer. */
function newsOn(card: Card, earlier: Card | undefined): Card {
  if (!earlier) return card;
  const parts = card.parts.map((part, i) => ({
    ...part,
    lines: part.lines.slice((earlier.unwritten?.from ?? earlier.parts)[i]?.lines.length),
  }));
  return { ...card, parts };
}

function hpMoved({ steps }: Card, fighter: string): number {
  const change = steps
    .at(-1)
    ?.changes.find(
      (each) =>
        each.kind === "field" && each.subject === fighter && each.item === null && each.path === "hp.value",
    );
  return typeof change?.after === "number" && typeof change.before === "number"
    ? change.after - change.before
    : 0;
}
