import { clamp } from "../../core/data.ts";
import type { Dice } from "../../core/dice.ts";
import { text } from "../../core/text.ts";
import { reaches, rollCheck, marginOf } from "../mechanics/check.ts";
import { dealHits } from "../mechanics/damage.ts";
import { rollDefence } from "../mechanics/defence.ts";
import { fumble } from "../mechanics/fumble.ts";
import {
  findPerson,
  weaponsOf,
  type Gunfire,
  type Person,
  type Shot,
  type XyberPlay,
} from "../model/game.ts";
import { askTheGm, spread, type Stray } from "../mechanics/strays.ts";
import { tablesOf } from "../model/tables.ts";

/** Rolls an attack that has been paid for, one target after another. A jam spares those who are left. */
export function rollGunfire(play: XyberPlay, shooter: Person, gunfire: Gunfire): void {
  const weapon = weaponsOf(shooter).find(({ id }) => id === gunfire.weapon);
  const strays: Stray[] = [];
  for (const shot of gunfire.shots) {
    const target = findPerson(play.situation, shot.target) ?? null;
    if (shot.target !== null && !target) {
      play.note(text("refuse.gone"));
      continue;
    }
    const result = rollShot(play, shooter, target, { shot, gunfire });
    if (result === "fumble") strays.push(...fumble(play, shooter, weapon, shot.hit));
    if (result === "hit" && gunfire.spreads && target && shot.band) {
      strays.push(...spread(play, { shooter, target, band: shot.band, hit: shot.hit }));
    }
    if (weapon?.type === "xyberWeapon" && weapon.system.jammed) break;
  }
  askTheGm(play, strays);
}

/** Ruling: a shot must reach the band's difficulty and also beat any defence. */
function rollShot(
  play: XyberPlay,
  shooter: Person,
  target: Person | null,
  { shot, gunfire }: { readonly shot: Shot; readonly gunfire: Gunfire },
): "hit" | "miss" | "fumble" {
  const about = target?.id;
  const check = rollCheck(play, shooter, {
    label: text("xyberpunk.action.attack"),
    terms: shot.terms,
    about,
  });
  if (shot.band === null && !check.fumbled) {
    play.verdict("plain", check.total, { detail: text("xyberpunk.card.noTarget") });
    dealHits(play, null, shot.hit);
    return "hit";
  }

  const band = shot.band ?? "close";
  const { difficulty } = tablesOf(play.situation).bands[band];
  const onTarget = reaches(check, difficulty);
  const defence = onTarget && target ? rollDefence(play, target, shot.defence) : 0;
  const against = Math.max(difficulty, defence);
  const detail = text("xyberpunk.card.atBand", {
    roll: marginOf(check, against),
    band: text(`xyberpunk.band.${band}`),
  });
  if (!onTarget || (defence > 0 && check.total <= defence)) {
    play.verdict("bad", text("verdict.miss"), { about, detail });
    return check.fumbled ? "fumble" : "miss";
  }

  const hits = countHits(play, gunfire, check.total - against);
  play.verdict("good", hits > 1 ? text("xyberpunk.card.hits", { hits }) : text("verdict.hit"), {
    about,
    detail,
  });
  dealHits(play, target, shot.hit, hits);
  return "hit";
}

export function countHits(dice: Dice, { mode, rounds }: Gunfire, margin: number): number {
  if (mode === "single") return 1;
  return clamp(mode === "burst" ? dice.roll(3) : margin, 1, rounds);
}
