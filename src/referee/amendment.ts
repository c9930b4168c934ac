import type { Die, Result } from "../rules/core/dice.ts";
import { NO_INJURY } from "../rules/core/dice.ts";
import type { Audience } from "../rules/core/outcome.ts";
import { refuse } from "../rules/core/refusal.ts";
import { text } from "../rules/core/text.ts";
import { commonRuleset, namedIn, namedOnCard } from "./authorise.ts";
import { GM_ONLY, remarked, type Card, type Part } from "./card.ts";
import { LIMITS, type RequestBody } from "./request.ts";
import type { World } from "./world.ts";

type Amend = RequestBody<"amend">;
type PartAmend = NonNullable<Amend["parts"]>[number];

/** Who may read that a card was amended. */
export function amendmentAudience(world: World): Audience {
  return world.policy().showsAmendments ? {} : { secret: GM_ONLY };
}

/** The card with the GM's orders, dice and rulings in place of its own. It has yet to be played with them. */
export function withAmendment(world: World, card: Card, { targets, range, modifiers, parts }: Amend): Card {
  if (!parts && (card.parts.length > 1 || !card.parts[0]?.order)) refuse(text("referee.cannotAmend"));
  const amendments = parts ?? [{ part: 0, aim: { targets, range, modifiers } }];
  let amended = card.parts;
  for (const amendment of amendments) {
    const part = amended[amendment.part] ?? refuse(text("hand.cardChanged"));
    const written = card.unwritten?.from[amendment.part];
    const touchesWritten =
      written &&
      (amendment.aim ??
        amendment.dice?.find(({ die }) => die < written.dice.length) ??
        amendment.rulings?.find(({ key }) => written.results?.[key]));
    if (touchesWritten) refuse(text("hand.applyFirst"));
    const ruled = {
      ...part,
      dice: diceOf(part, amendment),
      rulings: rulingsOf(world, card, part, amendment),
    };
    amended = amended.with(amendment.part, aimed(world, ruled, amendment));
  }
  const sameDice = amendments.every(({ dice = [], rulings = [] }) => dice.length + rulings.length === 0);
  return remarked(
    { ...card, parts: amended },
    text(sameDice ? "card.amended" : "hand.amended"),
    amendmentAudience(world),
  );
}

export function requireFace(face: number, sides: number): number {
  return Number.isInteger(face) && face >= 1 && face <= sides
    ? face
    : refuse(text("hand.noSuchFace", { face, sides }));
}

function diceOf({ dice }: Part, { dice: changed = [] }: PartAmend): readonly Die[] {
  return changed.reduce((all, { die: index, face }) => {
    const die = all[index] ?? refuse(text("hand.cardChanged"));
    return all.with(index, { ...die, face: requireFace(face, die.sides) });
  }, dice);
}

function rulingsOf(world: World, card: Card, part: Part, { rulings = [] }: PartAmend): Part["rulings"] {
  const all = new Map(Object.entries(part.rulings ?? {}));
  for (const { key, value } of rulings) {
    const { kind } = part.results?.[key] ?? refuse(text("hand.cardChanged"));
    if (value === null) all.delete(key);
    else all.set(key, kind === "damage" ? requireDamage(value) : requireInjury(world, card, value));
  }
  return Object.fromEntries(all);
}

function requireDamage(value: Result["value"]): number {
  const most = LIMITS.damage;
  const isAmount = typeof value === "number" && Number.isInteger(value) && value >= 0 && value <= most;
  return isAmount ? value : refuse(text("hand.noSuchDamage", { value, most }));
}

function requireInjury(world: World, card: Card, value: Result["value"]): Result["value"] {
  const ruleset = world.ruleset(card.ruleset);
  const known = ruleset?.injuries?.(world.situation(ruleset, { ...card, fighters: namedOnCard(card) })) ?? [];
  return value === NO_INJURY || known.some(({ id }) => id === value)
    ? value
    : refuse(text("hand.noSuchInjury", { value }));
}

/** A new target takes over the old one's dice and rulings. */
function aimed(world: World, part: Part, { aim }: PartAmend): Part {
  if (!aim) return part;
  if (!part.order) refuse(text("referee.cannotAmend"));
  const { targets = part.order.targets, range, modifiers } = aim;
  const order = { ...part.order, targets, range, modifiers };
  commonRuleset(world, namedIn([order]));
  const [[old], [next]] = [part.order.targets, targets];
  if (!old || !next || targets.includes(old)) return { ...part, order };
  const handedOn = (die: Die): Die => (die.by === old ? { ...die, by: next } : die);
  const rulings = Object.entries(part.rulings ?? {}).map(
    ([key, value]) => [key.replace(old, () => next), value] as const,
  );
  return {
    ...part,
    order,
    dice: part.dice.map(handedOn),
    given: part.given?.map(handedOn),
    rulings: Object.fromEntries(rulings),
  };
}
