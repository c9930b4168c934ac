import { isLoaded, loadRuleset } from "../foundry/loading.ts";
import { metresPerUnit } from "../foundry/map.ts";
import { optional } from "../foundry/optional.ts";
import { situationFor } from "../foundry/situation.ts";
import type { Budget } from "../rules/core/ruleset.ts";

type Waypoint = foundry.canvas.placeables.tokens.TokenRuler.Waypoint;

const COLOURS = { walk: 0x2fd6a5, run: 0xf2b63c, tooFar: 0xf0506e };

/** The ruler is redrawn on every frame of a drag, and the budget does not change that fast. */
const BUDGET_MILLISECONDS = 250;

/** Colours a dragged token's path by what it has left of its turn: a move, a run, or too far. */
export function registerRuler(): void {
  CONFIG.Token.rulerClass = class FlatlineRuler extends foundry.canvas.placeables.tokens.TokenRuler {
    #budget: { readonly at: number; readonly movement: Budget["movement"] } | undefined;

    protected override _getSegmentStyle(waypoint: Waypoint): foundry.canvas.interaction.Ruler.SegmentStyle {
      return { ...super._getSegmentStyle(waypoint), ...this.#tint(waypoint) };
    }

    protected override _getGridHighlightStyle(
      waypoint: Waypoint,
      offset: foundry.grid.BaseGrid.Offset3D,
    ): foundry.canvas.placeables.tokens.TokenRuler.GridHighlightStyle {
      return { ...super._getGridHighlightStyle(waypoint, offset), ...this.#tint(waypoint) };
    }

    #tint(waypoint: Waypoint): { color?: number } {
      const tint: { color?: number } = {};
      optional("Ruler colours", () => {
        const [scene, movement] = [this.token.document.parent, this.#movement()];
        if (!scene || !movement) return;
        // The cost runs from the start of the turn, so split movement is counted already.
        const metres = waypoint.measurement.cost * metresPerUnit(scene) - 0.01;
        tint.color =
          metres <= movement.walk ? COLOURS.walk : metres <= movement.run ? COLOURS.run : COLOURS.tooFar;
      });
      return tint;
    }

    #movement(): Budget["movement"] {
      if (this.#budget && Date.now() - this.#budget.at < BUDGET_MILLISECONDS) return this.#budget.movement;
      const { actor } = this.token.document;
      if (!actor?.ruleset || !actor.isOwner) return null;
      if (!isLoaded(actor.ruleset)) {
        // The path stays plain until the rules are here.
        const loading = loadRuleset(actor.ruleset);
        optional("Ruler colours", () => loading);
        this.#budget = { at: Date.now(), movement: null };
        return null;
      }
      const situation = situationFor(actor, actor.ruleset);
      const fighter = situation.fight && situation.fighters.get(actor.uuid);
      this.#budget = {
        at: Date.now(),
        movement: fighter ? actor.ruleset.budget(fighter, situation).movement : null,
      };
      return this.#budget.movement;
    }
  };
}
