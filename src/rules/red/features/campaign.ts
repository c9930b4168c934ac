import type { FighterAction, PersonAction } from "./action.ts";
import { IMPROVE } from "./advancement/improve.ts";
import { INSTALL, UNINSTALL } from "./cyberware/install.ts";
import { HARVEST, OPERATE } from "./cyberware/surgery.ts";
import { BODYSCULPT, GIVE_THERAPY, THERAPY, TRAUMA } from "./cyberware/therapy.ts";
import { COAT } from "./gear/coating.ts";
import { ADJUST, AWARD, PAY } from "./trade/pay.ts";
import { BUY, SELL } from "./trade/shopping.ts";
import { GIVE, LOOT } from "./trade/transfers.ts";

/** What a container can do as well as a person. */
export const HOLDER_ACTIONS: readonly FighterAction[] = [PAY, AWARD, ADJUST, GIVE, LOOT];

/** What a person does with their role, and between fights. */
export const CAMPAIGN_ACTIONS: readonly PersonAction[] = [
  BUY,
  SELL,
  INSTALL,
  UNINSTALL,
  OPERATE,
  HARVEST,
  THERAPY,
  GIVE_THERAPY,
  TRAUMA,
  BODYSCULPT,
  IMPROVE,
  COAT,
];
