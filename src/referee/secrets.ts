import type { CardLine, Question } from "../rules/core/outcome.ts";
import { isHiddenFrom, secretNames, SOMEONE, withoutNames, type Viewer } from "../rules/core/secrets.ts";
import { isList, same } from "../rules/core/data.ts";
import { AMENDMENT } from "../rules/core/sum.ts";
import { text } from "../rules/core/text.ts";
import { GM_ONLY, type Card, type CastMember, type Part } from "./card.ts";

/**
 * A card as one user may see it, and the only place that decides so. Hidden fighters leave its cast, with the lines
 * about them and their names wherever they stand. So do NPCs' numbers, and the questions that are put to others.
 */
export function maskCard(card: Card, viewer: Viewer): Card {
  if (viewer.isGm) return card;
  const cast = castOf(card);
  const seen = cast.filter((member) => !isHiddenFrom(viewer, member));
  const names = secretNames(viewer, cast);
  const isUnseen = (id: string | null | undefined): boolean =>
    cast.some((member) => member.id === id && !seen.includes(member));

  const shows = (part: Part, { kind, damage, about, secret }: CardLine): boolean =>
    (!isUnseen(about) || (isPartyTo(part, about) && (kind === "verdict" || damage !== undefined))) &&
    (secret === undefined || seen.some(({ id, player }) => id === secret && player));

  const maskQuestion = (question: Question): Question => {
    const { fighter, many, fallback } = question;
    if (fighter === null || !viewer.owns(fighter))
      return { fighter: isUnseen(fighter) ? null : fighter, text: "", options: [], fallback: [] };
    // One who is ticked stays on the list, unseen, so that confirming it does not let them off.
    const options = question.options.flatMap((option) => {
      if (!isUnseen(option.id)) return option;
      return fallback.includes(option.id) ? { id: option.id, label: SOMEONE, unseen: !!many } : [];
    });
    return withoutNames({ ...question, options: options.length > 0 ? options : question.options }, names);
  };

  const isAmendedInSecret = card.parts.some(({ lines }) => lines.some(isSecretAmendment));
  const linesOf = (part: Part, i: number): CardLine[] =>
    beforeTheHarm(card, part, i)
      .filter((line) => shows(part, line))
      .map((line) => (part.order?.secretDv ? withoutDv(line) : line))
      .map((line) => (isAmendedInSecret ? withoutAmendment(line) : line));

  const maskPart = (part: Part, i: number): Part => ({
    ...part,
    title: withoutNames(part.title, names),
    lines: withoutNames(linesOf(part, i), names),
    prompt: part.prompt && { ...part.prompt, questions: part.prompt.questions.map(maskQuestion), memo: null },
  });

  return { ...card, cast: seen, parts: card.parts.map(maskPart), steps: [], missed: [], writing: null };
}

/** Whether a fighter acted or was the one target. That they are there is then no secret, and nor is a hit on them. */
export function isPartyTo({ order, impersonal }: Part, id: string | undefined): boolean {
  if (!order || impersonal) return false;
  return id === order.actor || (order.targets.length === 1 && !order.point && id === order.targets[0]);
}

/** Harm that the GM is to see first stays off the card until it is written. */
function beforeTheHarm({ unwritten }: Card, { lines }: Part, index: number): readonly CardLine[] {
  if (!unwritten?.hold) return lines;
  const written = unwritten.from[index]?.lines.length ?? 0;
  if (unwritten.hold === "now") return lines.slice(0, written);
  const harm = lines.findIndex(({ damage, event }, i) => i >= written && (damage !== undefined || event));
  return harm < 0 ? lines : lines.filter(({ remark }, i) => i < harm || remark);
}

function withoutDv(line: CardLine): CardLine {
  if (line.kind !== "verdict" || typeof line.detail !== "object" || isList(line.detail)) return line;
  return { ...line, detail: line.detail.data?.total ?? line.detail };
}

function isSecretAmendment(line: CardLine): boolean {
  return line.secret === GM_ONLY && line.kind === "note" && same(line.text, text("hand.amended"));
}

function withoutAmendment(line: CardLine): CardLine {
  return line.kind === "sum"
    ? { ...line, terms: line.terms.filter(({ label }) => !same(label, AMENDMENT)) }
    : line;
}

const ANY_PLAYER: Viewer = { isGm: false, owns: () => false };

/** Whether the GM holds a card, or it tells only of covert deeds or hidden NPCs, so that even a masked one would give them away. */
export function isForGmOnly(card: Card): boolean {
  if (card.unwritten?.hold === "now" || card.parts[0]?.covert) return true;
  const cast = castOf(card);
  if (cast.length === 0 || cast.some(({ hidden, player }) => player || !hidden)) return false;
  return maskCard(card, ANY_PLAYER).parts.every(
    ({ order, impersonal, subject, lines }) => (order ? !impersonal : !!subject) || lines.length === 0,
  );
}

/** Someone who is hidden only in the tracker is a secret only on the tracker's own cards. */
function castOf({ cast, parts }: Card): readonly CastMember[] {
  if (parts.some(({ order }) => order)) return cast;
  return cast.map((member) => (member.unlisted ? { ...member, hidden: true } : member));
}
