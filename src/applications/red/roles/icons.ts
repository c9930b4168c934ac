import { icon } from "../../../rules/core/text.ts";
import type { Role } from "../../../rules/red/model/campaign.ts";

export const ROLE_ICONS: Readonly<Record<Role, string>> = {
  none: icon("hood"),
  solo: icon("crossed-pistols"),
  exec: icon("tie"),
  fixer: icon("receive-money"),
  lawman: icon("police-badge"),
  media: icon("video-camera"),
  medtech: icon("doctor-face"),
  netrunner: icon("cyber-eye"),
  nomad: icon("full-motorcycle-helmet"),
  rockerboy: icon("guitar"),
  tech: icon("tinker"),
};
