import { text } from "../rules/core/text.ts";
import { commonRuleset, requireGm } from "./authorise.ts";
import { draft, type Draft } from "./card-builder.ts";
import { blankCard, blankPart } from "./card.ts";
import type { Request, RequestBody } from "./request.ts";
import type { World } from "./world.ts";

/** A token was made, deleted or moved outside any turn. What is linked to it follows, or comes loose. */
export function draftMapChange(
  world: World,
  request: Request,
  { fighter, moved }: RequestBody<"map">,
  sender: string,
): Draft {
  requireGm(world, sender);
  const ruleset = commonRuleset(world, [fighter]);
  const { scene, tokens } = request;
  const situation = world.situation(ruleset, { fighters: [fighter], fight: null, scene, tokens });
  const context = { ruleset, situation, dice: world.dice, read: world.read };
  return draft(context, blankCard(request, sender, ruleset.id), (builder) => {
    const part = builder.play(blankPart(null), { displaced: moved ?? null });
    return [{ ...part, title: part.title ?? text("links.title") }];
  });
}
