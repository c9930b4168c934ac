import type { Page } from "@playwright/test";
import { percentile, type Figure } from "./figure.ts";
import { copyLastCard, redrawSheet, watchNextShot } from "./in-page.ts";
import { onStage } from "./stage.ts";
import { undoHit } from "./undo.ts";

const WARM_UP = 5;
const SAMPLES = 40;

/** A person's pause between shots, in which the redraws after an undo finish. */
const PAUSE_MILLISECONDS = 250;

interface World {
  readonly combatants: number;
  readonly oldCards: number;
}

interface Timings {
  readonly shots: number[];
  readonly redraws: number[];
  /** The GM's sheet also works out expected damage for every button. */
  readonly gmRedraws: number[];
}

function timeIn({ combatants, oldCards }: World): Promise<Timings> {
  return onStage({ enemies: combatants - 1 }, async ({ gm, seatPlayer }) => {
    const player = await seatPlayer();
    await takeAim(player);

    const shoot = async (): Promise<number> => {
      await player.waitForTimeout(PAUSE_MILLISECONDS);
      const watch = await player.evaluateHandle(watchNextShot);
      await player.locator('.sheet [data-offer="attack"]').first().click();
      const elapsed = await watch.evaluate(({ elapsed }) => elapsed);
      await undoHit(gm, player, 1);
      return elapsed;
    };
    await shoot();
    if (oldCards > 0) await gm.evaluate(copyLastCard, oldCards);
    const shots = [];
    while (shots.length < WARM_UP + SAMPLES) shots.push(await shoot());
    const redraws = await player.evaluate(redrawSheet, SAMPLES);
    await takeAim(gm);
    return { shots: shots.slice(WARM_UP), redraws, gmRedraws: await gm.evaluate(redrawSheet, SAMPLES) };
  });
}

/** Targets an enemy, and opens the shooter's sheet. */
async function takeAim(page: Page): Promise<void> {
  await page
    .locator("#board")
    .getByRole("button", { name: "Enemy 1", exact: true })
    .click({ button: "right" });
  await page.evaluate(redrawSheet, SAMPLES);
}

export async function measureShots(): Promise<Figure[]> {
  const small = await timeIn({ combatants: 6, oldCards: 0 });
  const large = await timeIn({ combatants: 100, oldCards: 5000 });
  const [p95, largeP95] = [percentile(small.shots, 95), percentile(large.shots, 95)];
  return [
    { measure: "Click to finished card, median", value: percentile(small.shots, 50), unit: "ms" },
    { measure: "Click to finished card, p95", value: p95, unit: "ms", atMost: 100 },
    { measure: "The same with 100 combatants and 5,000 cards", value: largeP95, unit: "ms" },
    { measure: "That against the small world", value: largeP95 / p95, unit: "times", atMost: 1.5 },
    { measure: "Sheet redraw, median", value: percentile(small.redraws, 50), unit: "ms", atMost: 16 },
    { measure: "Sheet redraw, p95", value: percentile(small.redraws, 95), unit: "ms" },
    {
      measure: "Sheet redraw with the GM's odds, median",
      value: percentile(small.gmRedraws, 50),
      unit: "ms",
    },
    { measure: "Sheet redraw in the large world, median", value: percentile(large.redraws, 50), unit: "ms" },
  ];
}
