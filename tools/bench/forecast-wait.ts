import type { Page } from "@playwright/test";
import { percentile, type Figure } from "./figure.ts";
import { FOUR_AGAINST_SIX } from "./forecast-fights.ts";
import { placeActors } from "./in-page.ts";
import { onStage } from "./stage.ts";

const TRIES = 5;
const METRES_PER_SQUARE = 2;

interface Wait {
  readonly first: number;
  readonly done: number;
}

/** What a GM waits for after a click on Run. The window is opened afresh each time, so its workers start cold. */
export async function measureForecastWait(): Promise<Figure[]> {
  const waits = await onStage({}, async ({ gm }) => {
    await gm.evaluate(placeActors, redFighters());
    const all: Wait[] = [];
    for (let n = 0; n < TRIES; n++) all.push(await timeOneForecast(gm));
    return all;
  });
  const median = (key: keyof Wait): number =>
    percentile(
      waits.map((wait) => wait[key]),
      50,
    );
  return [
    {
      measure: "Forecast of four against six, click to first figures",
      value: median("first"),
      unit: "ms",
      atMost: 1000,
    },
    {
      measure: "Forecast of four against six, click to ±2 points",
      value: median("done"),
      unit: "ms",
      atMost: 3000,
    },
  ];
}

function redFighters(): Parameters<typeof placeActors>[0] {
  const [{ fighters, range }] = FOUR_AGAINST_SIX;
  const members = Object.values(fighters).flatMap((member) =>
    new Array<typeof member>(member.count).fill(member),
  );
  return members.map(({ from: name, side }, i) =>
    side === "crew"
      ? { name, pack: "red-crew", disposition: 1, column: 3 + i, row: 1 + range / METRES_PER_SQUARE }
      : { name, pack: "red-opposition", disposition: -1, column: i - 2, row: 1 },
  );
}

async function timeOneForecast(gm: Page): Promise<Wait> {
  await gm.locator(".flatline-forecast-button button").click();
  const window = gm.locator("#flatline-forecast");
  const wait = await window.getByRole("button", { name: "Run" }).evaluate(clickAndWait);
  await window.getByRole("button", { name: "Close" }).click();
  await window.waitFor({ state: "detached" });
  return wait;
}

/** Playwright sends this to the page, so it can use nothing else in the file. */
async function clickAndWait(run: HTMLElement): Promise<Wait> {
  const until = async (holds: () => boolean): Promise<number> => {
    while (!holds()) await new Promise((resolve) => setTimeout(resolve, 10));
    return performance.now() - clicked;
  };
  const shows = (selector: string): boolean =>
    document.querySelector(`#flatline-forecast ${selector}`) !== null;
  const clicked = performance.now();
  run.click();
  return {
    first: await until(() => shows("[data-chart=wins]")),
    done: await until(() => !shows("progress")),
  };
}
