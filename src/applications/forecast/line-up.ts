import { say } from "../../foundry/words.ts";
import type { Fighter } from "../../rules/core/fighter.ts";
import { signed, text } from "../../rules/core/text.ts";
import { kindsOf, resized, type Kind } from "../../simulation/forecast/mooks.ts";
import { TEAMS, type Roster, type Team } from "./roster.ts";
import type { OptionView } from "../forms/field-view.ts";

export interface LineUpView {
  readonly roster: readonly (Pick<Fighter, "id" | "name" | "img"> & {
    readonly teams: readonly OptionView[];
  })[];
  readonly mooks: readonly OptionView[];
  readonly canSpare: boolean;
}

/** What the GM has changed about who fights. None of it touches the scene. */
export class LineUp {
  /** By a fighter's id. */
  readonly teams = new Map<string, Team>();
  /** The name of the kind of mook that is to be added or taken away. */
  mook = "";
  /** How many more there are of each kind of mook, by its name. */
  readonly #changes = new Map<string, number>();

  /** The crew, and then the opposition. */
  people(roster: Roster): Fighter[] {
    const { ruleset, encounter } = roster;
    const opposition = this.#kinds(roster).flatMap((kind) =>
      resized(kind, this.#changeOf(kind), {
        isUnhurt: (fighter) => ruleset.vitals(fighter, encounter.rules).tone === "good",
        nameOf: (n) => say(text("forecast.extra", { name: kind.name, n })),
      }),
    );
    return [...this.#on("crew", roster), ...opposition];
  }

  /** @returns Whether there was a mook to add or take away. */
  change(roster: Roster, by: 1 | -1): boolean {
    const kind = this.#picked(roster);
    if (!kind || (by < 0 && !this.#canSpare(roster))) return false;
    this.#changes.set(kind.name, this.#changeOf(kind) + by);
    return true;
  }

  view(roster: Roster): LineUpView {
    const picked = this.#picked(roster)?.name;
    return {
      roster: roster.encounter.people.map((person) => {
        const teams = TEAMS.map((team) => {
          return {
            id: team,
            label: say(text(`forecast.team.${team}`)),
            selected: team === this.#teamOf(person),
          };
        });
        return { id: person.id, name: person.name, img: person.img, teams };
      }),
      mooks: this.#kinds(roster).map((kind) => {
        const { name, members } = kind;
        const change = this.#changeOf(kind);
        const figures = { name, count: members.length + change, change: signed(change) };
        const label = say(text(change === 0 ? "forecast.kind" : "forecast.changedKind", figures));
        return { id: name, label, selected: name === picked };
      }),
      canSpare: this.#canSpare(roster),
    };
  }

  #teamOf({ id, side }: Fighter): string {
    return this.teams.get(id) ?? side;
  }

  #on(team: Team, { encounter }: Roster): Fighter[] {
    return encounter.people
      .filter((person) => this.#teamOf(person) === team)
      .map((person) => ({ ...person, side: team }));
  }

  #kinds(roster: Roster): Kind[] {
    return kindsOf(this.#on("opposition", roster));
  }

  #picked(roster: Roster): Kind | undefined {
    const kinds = this.#kinds(roster);
    return kinds.find(({ name }) => name === this.mook) ?? kinds[0];
  }

  #changeOf({ name, members }: Kind): number {
    return Math.max(-members.length, this.#changes.get(name) ?? 0);
  }

  /** The last of the opposition must stay. */
  #canSpare(roster: Roster): boolean {
    const count = (kind: Kind): number => kind.members.length + this.#changeOf(kind);
    const picked = this.#picked(roster);
    return (
      !!picked && count(picked) > 0 && this.#kinds(roster).reduce((all, kind) => all + count(kind), 0) > 1
    );
  }
}
