import type { CastMember } from "../../referee/card.ts";
import { isList } from "../../rules/core/data.ts";
import { versus } from "../../rules/core/helpers/verdicts.ts";
import type { Tone } from "../../rules/core/outcome.ts";
import { text, type Word } from "../../rules/core/text.ts";
import type { FaceLine, Roll } from "./rolls.ts";
import type { DiceView, LineView } from "./views.ts";

type Verdict = Extract<FaceLine, { kind: "verdict" }>;

interface Wording extends LineView {
  /** Whether the defender's total comes first, and so their dice. */
  readonly turned?: boolean;
}

/** What is needed to word a line for one viewer. */
export interface Reading {
  readonly say: (what: Word) => string;
  readonly actor: CastMember | undefined;
  /** Given even where the actor is hidden from this viewer. */
  readonly actorId?: string;
  readonly target: CastMember | undefined;
  readonly member: (id: string | undefined) => CastMember | undefined;
  /** Whether the viewer takes this fighter's side against the actor. */
  readonly sidesWith: (fighter: CastMember) => boolean;
  /** Whether the action is meant to harm, so that its success is bad news for the target. */
  readonly hostile: boolean;
}

const OTHER_SIDE: Readonly<Record<Tone, Tone>> = { good: "bad", bad: "good", grave: "grave", plain: "plain" };
const BARE_VERDICTS = ["verdict.success", "verdict.failure"];
const ICONS = { injury: "bone", kill: "skull", explodes: "burst", fumble: "heart-crack", natural: "star" };

/** A line as the template draws it, followed by a shout for each remarkable roll on it. */
export function lineViews(line: FaceLine, reading: Reading): LineView[] {
  const rolls = line.rolls ?? [];
  // A sum of damage may be the target's secret, but its dice are never the target's.
  const dice = rolls.map((roll) =>
    diceView(line.damage === undefined ? roll : { ...roll, by: undefined }, reading),
  );
  // A list of everyone's rolls stays a list.
  const shouts = line.roller ? [] : rolls.flatMap((roll) => shoutOf(roll, reading));
  const { turned, ...words } = wordsOf(line, reading);
  return [{ ...words, rolls: turned ? dice.toReversed() : dice }, ...shouts];
}

function wordsOf(line: FaceLine, reading: Reading): Wording {
  const { say } = reading;
  if (line.kind === "change")
    return { kind: "change", label: say(line.label), before: say(line.before), after: say(line.after) };
  if (line.kind === "sum") {
    return line.damage === undefined
      ? { kind: "note", text: say(text("card.rolled", { label: line.label, total: line.total })) }
      : { kind: "damage", text: say(text("card.damage", { amount: line.damage })) };
  }
  const detail = line.kind === "verdict" ? say(detailOf(line)) : "";
  if (line.event)
    return { kind: "event", event: line.event, icon: ICONS[line.event], text: say(line.text), detail };
  if (line.kind === "verdict") return verdictView(line, reading);
  const words = say(line.text);
  return line.damage === undefined
    ? { kind: "note", tone: line.tone, text: words }
    : { kind: "damage", text: words, long: words.length > LONGEST_FIGURE };
}

/** Longer than this, a line about damage is a sentence, and is set as one. */
const LONGEST_FIGURE = 16;

/** The rules speak from the actor's side. A viewer on the other side gets the other colour, and a winner's name. */
function verdictView(line: Verdict, { say, actor, target, member, sidesWith, hostile }: Reading): Wording {
  const rival = member(line.rival);
  const other = rival ?? (hostile ? (member(line.about) ?? target) : undefined);
  const opposed = !!other && other.id !== actor?.id && sidesWith(other);
  const winner =
    opposed && rival && isVerdict(line, BARE_VERDICTS) ? (line.tone === "good" ? actor : rival) : undefined;
  const turned = line.defenderFirst === true || (!!winner && winner === rival);
  return {
    kind: "verdict",
    turned,
    tone: opposed ? OTHER_SIDE[line.tone] : line.tone,
    text: say(winner ? text("verdict.wins", { name: winner.name }) : line.text),
    detail: say(turned ? turnedRound(detailOf(line)) : detailOf(line)),
  };
}

/** A total that is only the one die beside it is not said twice. */
function detailOf({ detail = "", rolls = [] }: Verdict): Word {
  const [die, ...more] = rolls.flatMap(({ dice }) => dice);
  return more.length === 0 && die?.face === detail ? "" : detail;
}

export function isVerdict(line: FaceLine, keys: readonly string[]): boolean {
  const what = line.kind === "verdict" ? line.text : "";
  return typeof what === "object" && !isList(what) && keys.includes(what.key);
}

function turnedRound(detail: Word): Word {
  if (typeof detail !== "object" || isList(detail) || detail.key !== "verdict.versus") return detail;
  return versus(detail.data?.against ?? "", detail.data?.total ?? "");
}

function diceView({ by, dice, special }: Roll, { say, actorId, member }: Reading): DiceView {
  const faces = dice.map(({ face }) => face);
  const name = member(by)?.name;
  return {
    rival: !!actorId && by !== undefined && by !== actorId,
    label: say(name ? text("card.diceOf", { name, faces }) : text("card.dice", { faces })),
    tone: special && (faces[0] === 1 ? "bad" : "good"),
    dice: dice.map(({ face, sides }) => ({ face, sides, highest: face === sides })),
  };
}

function shoutOf({ by, dice: [first], special }: Roll, { say, actor, member }: Reading): LineView[] {
  if (!special || !first) return [];
  const shout = text(`card.shout.${special}`, { face: first.face });
  const name = by === actor?.id ? undefined : member(by)?.name;
  const event = first.face === 1 ? "fumble" : "explodes";
  const icon = ICONS[event === "fumble" ? event : special];
  return [{ kind: "event", event, icon, text: say(shout), detail: name }];
}
