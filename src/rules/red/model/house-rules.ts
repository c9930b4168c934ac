import { count, flag, type DataOf } from "../../core/shape.ts";

/** Each point on which the fan handbook and the rulebook differ. The initial values are the handbook's. */
export const HOUSE_RULES = {
  aimAction: flag(true),
  tiedDodgeHits: flag(true),
  legShotAlwaysBreaks: flag(true),
  mortalPenalty: count(2, { max: 10 }),
  soloRankInitiative: flag(true),
  armorDestroyed: flag(true),
  suppressOnlyEnemies: flag(true),
  holdUntilNextTurn: flag(true),
  tiedRangeHits: flag(false),
  shootThroughCover: flag(false),
  sellPercent: count(100),
};

export type HouseRules = DataOf<typeof HOUSE_RULES>;

export const PRESETS = {
  handbook: {},
  core: {
    aimAction: false,
    tiedDodgeHits: false,
    legShotAlwaysBreaks: false,
    mortalPenalty: 4,
    soloRankInitiative: false,
    armorDestroyed: false,
    suppressOnlyEnemies: false,
    holdUntilNextTurn: false,
  },
};
