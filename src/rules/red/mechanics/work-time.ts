import { text, type Text } from "../../core/text.ts";

export const MINUTES_IN_A_DAY = 24 * 60;

/** In days, or in hours when it is less than one. */
export function workTime(minutes: number): Text {
  return minutes < MINUTES_IN_A_DAY
    ? text("red.card.hours", { hours: Math.round(minutes / 6) / 10 })
    : text("red.card.days", { days: Math.round((100 * minutes) / MINUTES_IN_A_DAY) / 100 });
}

/** A card's line on how long a job took. */
export function timeTaken(hours: number): Text {
  return hours < 24
    ? text("red.card.takesHours", { hours })
    : text("red.card.takesDays", { days: hours / 24 });
}
