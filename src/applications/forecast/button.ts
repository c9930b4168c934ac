import { renderHtml } from "../templates.ts";

/** Gives the GM's tracker a button for the forecast, whose code is fetched at the first click. */
export async function addForecastButton(tracker: HTMLElement): Promise<void> {
  const wanted = game.user.isGM;
  const holder = document.createElement("div");
  holder.className = "flatline flatline-forecast-button";
  if (wanted) holder.innerHTML = await renderHtml("forecast/button", {});
  holder.querySelector("button")?.addEventListener("click", () => void open());
  tracker.querySelector(".flatline-forecast-button")?.remove();
  if (wanted) tracker.querySelector(".combat-tracker-header")?.append(holder);
}

async function open(): Promise<void> {
  const { openForecast } = await import("./window.ts");
  await openForecast();
}
