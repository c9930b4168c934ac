import type { Text } from "../rules/core/text.ts";
import { choiceNames, unknownChoices } from "../rules/core/action.ts";
import * as v from "valibot";
import type { Trigger } from "../rules/core/engine/attempt.ts";
import type { Data } from "../rules/core/data.ts";
import type { Fighter } from "../rules/core/fighter.ts";
import type { FightEvent } from "../rules/core/order.ts";
import type { Outcome, Question } from "../rules/core/outcome.ts";
import type { Refusal } from "../rules/core/refusal.ts";
import { schemaOf } from "../rules/core/helpers/shape-schema.ts";
import { Arena } from "./arena.ts";
import { BadInput, notOneOf, parse } from "./bad-input.ts";
import { sameName } from "./catalogue.ts";
import { ScriptedDice } from "./dice.ts";
import { METRES, POINT, type Scenario } from "./scenario.ts";

const DEFAULT_RANGE = 2;

const NAMES = v.array(v.string());

const STEP = {
  actor: v.optional(v.string()),
  action: v.optional(v.string()),
  item: v.optional(v.string()),
  targets: v.optional(NAMES, []),
  range: v.optional(METRES),
  point: v.optional(POINT),
  modifiers: v.optional(
    v.array(v.strictObject({ label: v.string(), value: v.pipe(v.number(), v.integer()) })),
    [],
  ),
  reactions: v.optional(v.record(v.string(), v.string()), {}),
  waived: v.optional(v.boolean(), false),
  volley: v.optional(v.boolean(), false),
  tracker: v.optional(v.picklist(["initiative", "start", "next", "end"])),
  walk: v.optional(v.union([METRES, POINT])),
  wait: v.optional(METRES),
  answers: v.optional(v.array(v.union([v.string(), NAMES])), []),
  dice: v.optional(v.array(v.pipe(v.number(), v.integer(), v.minValue(1))), []),
};

const KINDS = ["action", "tracker", "walk", "wait"] as const;

const CHOICE = v.union([v.string(), v.number(), v.boolean(), NAMES]);

type Step = v.InferOutput<v.ObjectSchema<typeof STEP, undefined>>;

export interface StepResult {
  /** What the step asked for, in the file's own words. */
  readonly summary: string;
  readonly refusal: Refusal | null;
  readonly outcomes: readonly Outcome[];
  /** The questions that came up, with what was answered. */
  readonly asked: readonly { readonly question: Question; readonly picks: readonly string[] }[];
}

/** Plays a scenario's steps with their scripted dice. */
export class Replay {
  readonly arena: Arena;
  readonly steps: StepResult[] = [];
  /** Choices that only some other action knows. A key that no action knows is bad input. */
  readonly warnings: { readonly place: string; readonly warning: Text }[] = [];

  constructor(readonly scenario: Scenario) {
    const { fight, now, gameTime, ruleset } = scenario;
    this.arena = Object.assign(new Arena(scenario), { now, gameTime });
    if (fight) {
      this.arena.fight = {
        ...fight,
        current: fight.current === null ? null : this.#fighter(fight.current, "fight.current").id,
        order:
          fight.order?.map((name) => this.#fighter(name, "fight.order").id) ?? this.#cast.map(({ id }) => id),
        state: parse(schemaOf(ruleset.fightState), fight.state, "fight.state"),
      };
    }
    for (const step of scenario.steps) this.play(step);
  }

  get reports(): Data[] {
    const { dialect, rules, listed } = this.scenario;
    return [...this.arena.fighters.values()]
      .filter((fighter) => listed.includes(fighter.name) || !dialect.isScenery?.(fighter))
      .map((fighter) => dialect.report(fighter, rules, this.arena));
  }

  play(spec: Data): StepResult {
    const place = `steps[${this.steps.length}]`;
    const common = this.scenario.dialect.step?.(spec, place, this.arena) ?? spec;
    const step = parse(v.object(STEP), common, place);
    const kinds = KINDS.filter((kind) => step[kind] !== undefined);
    if (kinds.length !== 1) throw new BadInput(place, `a step needs exactly one of ${KINDS.join(", ")}`);
    const summary = summaryOf(step);
    const dice = new ScriptedDice(step.dice, `${place}.dice`);
    const answers = step.answers.map((answer) => [answer].flat());
    const asked: StepResult["asked"][number][] = [];

    const answer = (question: Question): readonly string[] => {
      const picks = answers.shift() ?? question.fallback;
      const options = question.options.map(({ id }) => id);
      const wrong = picks.find((pick) => !options.includes(pick));
      if (wrong !== undefined) throw notOneOf(`${place}.answers`, wrong, options);
      if (!question.many && picks.length !== 1)
        throw new BadInput(`${place}.answers`, `pick exactly one of ${options.join(", ")}`);
      asked.push({ question, picks });
      return picks;
    };

    const outcomes: Outcome[] = [];
    for (const trigger of this.#triggers(step, common, place)) {
      const result = this.arena.run(trigger, dice, answer);
      if ("reason" in result) return this.#record({ summary, refusal: result, outcomes: [], asked: [] });
      outcomes.push(...result);
    }
    dice.finish();
    if (answers.length > 0)
      throw new BadInput(`${place}.answers`, `nobody was asked for: ${answers.join("; ")}`);
    return this.#record({ summary, refusal: null, outcomes, asked });
  }

  /** Those who are in the tracker unless a step says otherwise. */
  get #cast(): Fighter[] {
    return [...this.arena.fighters.values()].filter((fighter) => !this.scenario.dialect.isScenery?.(fighter));
  }

  #record(result: StepResult): StepResult {
    this.steps.push(result);
    return result;
  }

  *#triggers(step: Step, spec: Data, place: string): Generator<Trigger> {
    const { actions } = this.scenario.ruleset;
    const choices = Object.fromEntries(
      Object.entries(spec).flatMap(([key, value]) => {
        if (Object.hasOwn(STEP, key) || value === undefined) return [];
        if (!choiceNames(actions).includes(key))
          throw new BadInput(`${place}.${key}`, "this key is not known");
        return [[key, parse(CHOICE, value, `${place}.${key}`)]];
      }),
    );
    const targets = step.targets.map((name) => this.#fighter(name, `${place}.targets`).id);
    if (step.action === undefined) {
      for (const event of this.#events(step, targets, place)) yield { event };
      return;
    }

    const actor = this.#fighter(step.actor, `${place}.actor`);
    const { action, point, modifiers, waived, volley } = step;
    const item = step.item === undefined ? undefined : find(actor.items, step.item, `${place}.item`).id;
    const range = step.range ?? (actor.place ? undefined : DEFAULT_RANGE);
    const reactions = Object.entries(step.reactions).map(([name, choice]) => {
      return { fighter: this.#fighter(name, `${place}.reactions`).id, choice };
    });
    const wanted = { actor: actor.id, action, item, targets, range, point, choices, modifiers, reactions };
    for (const warning of unknownChoices(actions, wanted)) this.warnings.push({ place, warning });
    yield { order: { ...wanted, waived, volley, byGm: true } };
  }

  #events(step: Step, targets: readonly string[], place: string): Iterable<FightEvent> {
    const { arena } = this;
    if (step.walk !== undefined) return arena.walk(this.#fighter(step.actor, `${place}.actor`), step.walk);
    if (step.wait !== undefined) {
      arena.now += step.wait * 1000;
      if (!arena.fight) arena.gameTime += step.wait;
      return [];
    }
    const named = targets.length > 0 ? targets : null;
    if (step.tracker === "initiative") return arena.rollInitiative(named ?? this.#cast.map(({ id }) => id));
    if (step.tracker === "start")
      return arena.startFight(named ?? arena.fight?.order ?? this.#cast.map(({ id }) => id));
    if (!arena.fight?.round) throw new BadInput(`${place}.tracker`, "no combat has been started");
    return step.tracker === "next" ? arena.nextTurn() : arena.endFight();
  }

  #fighter(name: string | undefined, place: string): Fighter {
    if (name === undefined) throw new BadInput(place, "this is missing");
    return find([...this.arena.fighters.values()], name, place);
  }
}

function summaryOf({ actor, action, item, targets, tracker, walk, wait }: Step): string {
  if (wait !== undefined) return `Wait ${wait} s`;
  if (tracker) return `Tracker: ${tracker}`;
  const what = walk === undefined ? action : "walk";
  return `${actor}: ${what}${item ? ` with ${item}` : ""}${targets.length > 0 ? ` → ${targets.join(", ")}` : ""}`;
}

function find<T extends { readonly id: string; readonly name: string }>(
  things: readonly T[],
  name: string,
  place: string,
): T {
  const found =
    things.find((thing) => thing.id === name) ?? things.find((thing) => sameName(thing.name, name));
  if (found) return found;
  throw notOneOf(
    place,
    name,
    things.map((thing) => thing.name),
  );
}
