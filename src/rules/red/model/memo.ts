import type { Point } from "../../core/space.ts";
import type { AttackTarget, Strike } from "./strike.ts";
import type { NetAttack, NetTask } from "./net-tasks.ts";
import type { VirusWork } from "./netrunner.ts";
import type { RedOrder } from "./order.ts";

/** Where an action paused, and what it needs to carry on. */
export type ResumeData =
  | { readonly step: "cover" | "coverWaiver"; readonly order: RedOrder; readonly cover: string }
  | {
      readonly step: "caught";
      readonly strike: Strike;
      readonly unseen: readonly string[];
      readonly centre: Point | null;
    }
  | {
      readonly step: "defence";
      readonly strike: Strike;
      readonly marks: readonly AttackTarget[];
      readonly centre: Point | null;
    }
  | {
      readonly step: "scatter";
      readonly strike: Strike;
      readonly marks: readonly AttackTarget[];
      readonly centre: Point;
      readonly total: number;
    }
  | { readonly step: "scanner" }
  | { readonly step: "virus"; readonly order: RedOrder; readonly draft: VirusWork }
  | { readonly step: "netLuck"; readonly attack: NetAttack; readonly tasks: readonly NetTask[] }
  /** What is left to do in the NET, once another pause has been answered. */
  | { readonly step: "netTasks"; readonly first: ResumeData; readonly tasks: readonly NetTask[] }
  | { readonly step: "emp"; readonly victims: readonly string[]; readonly seconds: number }
  | { readonly step: "deathSave"; readonly fighter: string; readonly stamp: string }
  | { readonly step: "facedown"; readonly loser: string; readonly winner: string };

export type ResumeDataOf<Step extends ResumeData["step"]> = ResumeData & { readonly step: Step };
