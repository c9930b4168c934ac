import type { FighterAction, PersonAction } from "./action.ts";
import { IMPROVE } from "./advancement/improve.ts";
import { INSTALL, UNINSTALL } from "./cyberware/install.ts";
import { HARVEST, OPERATE } from "./cyberware/surgery.ts";
import { BODYSCULPT, GIVE_THERAPY, THERAPY, TRAUMA } from "./cyberware/therapy.ts";
import { COAT } from "./gear/coating.ts";
import { OUTFIT } from "./creation/outfit.ts";
import { CALL_TRAUMA_TEAM, HOSPITAL, LIFESTYLE, PAY_BILLS } from "./downtime/bills.ts";
import { DOWNTIME } from "./downtime/downtime.ts";
import { HUSTLE } from "./downtime/hustle.ts";
import { ROLE_CHECK } from "./roles/ability.ts";
import { CALL_BACKUP } from "./roles/backup.ts";
import { COMMAND, END_SESSION, HIRE, LOYALTY, RELEASE } from "./roles/exec.ts";
import { HAGGLE, LEARN_LANGUAGE } from "./roles/fixer.ts";
import { JURY_RIG } from "./roles/jury-rig.ts";
import { PUBLISH, RUMOR, SEEK_RUMOR } from "./roles/media.ts";
import { MOTOR_POOL, REBUILD } from "./roles/nomad.ts";
import { DROP_PROJECT, START_PROJECT, WORK } from "./roles/projects.ts";
import { IMPACT } from "./roles/rockerboy.ts";
import { MAKE_DRUGS, MAKER, MEDICINE } from "./roles/specialties.ts";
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
  OUTFIT,
  CALL_TRAUMA_TEAM,
  HOSPITAL,
  LIFESTYLE,
  PAY_BILLS,
  DOWNTIME,
  HUSTLE,
  ROLE_CHECK,
  CALL_BACKUP,
  COMMAND,
  END_SESSION,
  HIRE,
  LOYALTY,
  RELEASE,
  HAGGLE,
  LEARN_LANGUAGE,
  JURY_RIG,
  PUBLISH,
  RUMOR,
  SEEK_RUMOR,
  MOTOR_POOL,
  REBUILD,
  DROP_PROJECT,
  START_PROJECT,
  WORK,
  IMPACT,
  MAKE_DRUGS,
  MAKER,
  MEDICINE,
];
