import type { FigureView, TabView } from "../../sheets/views.ts";
import type { LifepathView } from "../lifepath.ts";
import type { CatalogueView } from "../market/catalogue.ts";
import type { BasketView } from "./basket.ts";
import type { RoleStepView, SkillsStepView, StatsStepView } from "./points-view.ts";
import type { ReadyMadeView } from "./ready-made.ts";
import type { FinishStepView, Step } from "./steps.ts";

export type StepView =
  | { readonly samples: readonly ReadyMadeView[] }
  | RoleStepView
  | StatsStepView
  | (SkillsStepView & { readonly family: string; readonly subject: string })
  | LifepathView
  | CatalogueView
  | FinishStepView;

/** What `red/creation/window` draws. */
export interface CreationView {
  readonly name: string;
  readonly img: string | null;
  readonly budgets: readonly FigureView[];
  readonly steps: readonly TabView[];
  readonly back: Step | undefined;
  readonly next: Step | undefined;
  readonly help: string;
  readonly basket: BasketView;
  readonly page: { readonly template: string; readonly view: StepView };
}
