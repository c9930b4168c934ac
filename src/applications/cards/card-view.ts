import { say } from "../../foundry/words.ts";
import { WORLD } from "../../foundry/world.ts";
import { canCancel, isLive, speakerOf, type Card, type CastMember, type Part } from "../../referee/card.ts";
import { isPartyTo, maskCard } from "../../referee/secrets.ts";
import { Replay } from "../../referee/replay.ts";
import { describe } from "../../referee/describe.ts";
import { same } from "../../rules/core/data.ts";
import { termValue } from "../../rules/core/helpers/plain-text.ts";
import type { Order } from "../../rules/core/order.ts";
import { namesIn, SOMEONE, type Viewer } from "../../rules/core/secrets.ts";
import { text, type Word } from "../../rules/core/text.ts";
import { bookkeepingOf } from "./bookkeeping.ts";
import { faceOf, type Face } from "./face.ts";
import { linksOn } from "./for-viewer.ts";
import { isVerdict, lineViews, type Reading } from "./line-view.ts";
import { PromptView } from "./prompt-view.ts";
import { withRolls, type FaceLine } from "./rolls.ts";
import { overallChanges, totalOf } from "./totals.ts";
import type { CardButtons, CardContext, CardRowView, PartView, SumView } from "./views.ts";

interface ShownPart {
  readonly part: Part;
  readonly index: number;
  readonly face: Face;
}

/** A card as one user may see it. It hides numbers from the screen; the data reaches every browser. */
export class CardView {
  readonly #masked: Card;
  readonly #parts: readonly ShownPart[];

  /** @param trusted Whether a GM authored it. Any other card is shown, labelled, and has no buttons. */
  constructor(
    readonly card: Card,
    readonly viewer: Viewer,
    readonly trusted: boolean,
  ) {
    this.#masked = maskCard(withRolls(card), viewer);
    const { parts, cast } = this.#masked;
    const unseen = card.cast
      .filter(({ id }) => !this.#member(id) && parts.some((part) => isPartyTo(part, id)))
      .map((member) => ({ ...member, name: say(SOMEONE), img: "" }));
    this.#parts = parts
      .map((part, index) => ({ part, index, face: faceOf(part, [...cast, ...unseen]) }))
      .filter(
        ({ part, face }) =>
          !this.#isVolley || !!this.#member(face.actor?.id) || part.lines.length > 0 || !!part.prompt,
      );
  }

  get context(): CardContext {
    const { card, trusted } = this;
    const state = trusted || card.state !== "applied" ? card.state : "alone";
    const parts = this.#parts.map(({ part }) => part);
    const total =
      !this.#asked && !this.#isPartial && totalOf(parts, this.#parts[0]?.face.victims.length ?? 0);
    const isDropped = state === "undone" && card.unwritten?.hold === "now";
    return {
      state,
      stateLabel:
        state === "applied" ? "" : say(isDropped ? text("hand.dropped") : text(`card.state.${state}`)),
      title: say(this.#title),
      target: !namesIn(this.#title).includes(this.#commonTarget?.name ?? "") && this.#commonTarget,
      parts: this.#parts.map((each) => this.#part(each)),
      total: total ? say(total) : "",
      overall: overallChanges(this.#masked).map(({ about, label, before, after }) => ({
        kind: "change",
        label: say(this.#commonTarget ? label : this.#named(about, label)),
        before: say(before),
        after: say(after),
      })),
      bookkeeping: bookkeepingOf(
        this.#parts.map(({ face }) => face),
        say,
      ).join(" · "),
      sums: this.#parts.flatMap((each) => this.#sums(each)),
      links: linksOn(card, this.viewer).map((link) => ({ ...link, label: say(link.label) })),
      ...(trusted && this.#buttons),
    };
  }

  get #buttons(): CardButtons {
    const { card } = this;
    if (!this.viewer.isGm) return { canCancel: card.sender === game.user.id && canCancel(card) };
    const wroteAnything = card.steps.some(({ changes }) => changes.length > 0);
    return {
      missed:
        card.state === "conflict" ? card.missed.map((change) => say(describe(WORLD, change, [card]))) : [],
      canJudge: card.state === "asking",
      canApply: card.state === "held",
      canAmend: isLive(card) && Replay.canPlay(card) && card.parts.some(isAmendable),
      canCopy: card.steps.length > 0 && !card.unwritten && card.parts.every(isScenario),
      canUndo: isLive(card) && card.state !== "held" && (wroteAnything || card.state === "waiting"),
    };
  }

  get #isVolley(): boolean {
    return this.card.parts.length > 1 || !!this.#asked;
  }

  /** The order of a check that the GM has asked for. */
  get #asked(): Order | undefined {
    const order = this.card.parts[0]?.order;
    return order?.asked ? order : undefined;
  }

  /** Whether there is more to come than this user is shown. */
  get #isPartial(): boolean {
    return !!this.card.unwritten && this.card.state !== "held";
  }

  get #title(): Word {
    const { parts } = this.#masked;
    const asked = this.#asked;
    if (!asked)
      return this.#isVolley ? text("card.volley") : this.#signed(parts[0]?.title ?? text("card.untitled"));
    const check = parts.find(({ prompt, answered }) => prompt ?? answered.length > 0)?.title ?? "";
    const { dv } = asked.choices;
    if (dv === undefined || (asked.secretDv && !this.viewer.isGm)) return check;
    return text(asked.secretDv ? "hand.ask.titleSecret" : "hand.ask.title", { check, dv: String(dv) });
  }

  /** A hidden fighter's message has no speaker, so the title says who acted. */
  #signed(what: Word): Word {
    const actor = speakerOf(this.card)?.hidden && this.#parts[0]?.face.actor;
    return actor ? text("card.named", { name: actor.name, what }) : what;
  }

  get #commonTarget(): CastMember | undefined {
    const [target, ...others] = new Set(this.#parts.map(({ face }) => face.target));
    return others.length === 0 ? target : undefined;
  }

  #part({ part, index, face }: ShownPart): PartView {
    const reading = this.#reading(part, face);
    const rows = face.rows.map(({ who, lines }) => ({
      who,
      compact: this.#isVolley || (!!who && face.victims.length > 0),
      lines: lines.flatMap((line) => lineViews(line, reading)),
    }));
    const asking = new PromptView(this.#masked, this.viewer, this.#isVolley, !!this.#asked);
    const prompt = this.card.state === "waiting" && this.trusted ? part.prompt : null;
    return {
      index,
      serial: part.answered.length,
      roll: this.card.state === "waiting" && this.trusted && asking.roll(part),
      rows: this.#isVolley ? this.#underShooter(rows, part, face) : rows,
      questions: prompt?.questions
        .flatMap((question, i) => (prompt.picks[i] ? [] : asking.question(question, i)))
        .filter((view, i, all) => !same(view, all[i - 1])),
    };
  }

  /** In a volley, each part's heading shares a row with its result. */
  #underShooter(rows: readonly CardRowView[], { title }: Part, { actor, target }: Face): CardRowView[] {
    const heading = {
      who: actor,
      what: this.#asked ? "" : say(title ?? ""),
      target: !this.#commonTarget && target,
      compact: true,
    };
    const [first, ...rest] = rows;
    return first && !first.who ? [{ ...first, ...heading }, ...rest] : [heading, ...rows];
  }

  #reading({ order, lines }: Part, { actor, target }: Face): Reading {
    const { isGm, owns } = this.viewer;
    const isActing = !!order && owns(order.actor);
    return {
      say,
      actor,
      actorId: order?.actor,
      target,
      member: (id) => this.#member(id),
      sidesWith: ({ id, player }) => !isGm && !isActing && (owns(id) || (player && !actor?.player)),
      hostile: !!order && (order.action === "attack" || lines.some(isBlow)),
    };
  }

  #sums({ part, face }: ShownPart): SumView[] {
    return part.lines.flatMap((line) => {
      if (line.kind !== "sum") return [];
      const terms = line.terms.map((term) => ({
        label: say(term.label),
        value: termValue(term),
        faces: term.faces,
      }));
      const name = this.#member(line.about)?.name ?? (this.#isVolley ? face.actor?.name : undefined);
      return { label: say(line.label), name, total: line.total, terms };
    });
  }

  #named(id: string | undefined, what: Word): Word {
    const name = this.#member(id)?.name;
    return name ? text("card.named", { name, what }) : what;
  }

  #member(id: string | null | undefined): CastMember | undefined {
    return this.#masked.cast.find((member) => member.id === id);
  }
}

/** A scenario file has orders, dice and answers, and none of the GM's rulings. */
function isScenario({ order, prompt, rulings = {} }: Part): boolean {
  return !!order && !order.asked && !prompt && Object.keys(rulings).length === 0;
}

function isAmendable({ order, dice, prompt, results = {} }: Part): boolean {
  return dice.length > 0 || Object.keys(results).length > 0 || (!!prompt && !!order?.targets.length);
}

function isBlow(line: FaceLine): boolean {
  return line.damage !== undefined || isVerdict(line, ["verdict.hit", "verdict.miss"]);
}
