import { text } from "../../core/text.ts";
import { moveTerms } from "./attack.ts";
import { covers, inScene } from "../derive/cast.ts";
import { endEverywhere } from "../mechanics/conditions.ts";
import { withConsent } from "../mechanics/consent.ts";
import type { Combatant, MenacePlay, Move } from "../model/game.ts";
import { rollAttack } from "../mechanics/modifiers.ts";
import { keyOf, reopen } from "../derive/moves.ts";
import type { Step, Steps, Use } from "../model/steps.ts";
import { rollTheWell } from "./the-well.ts";

/** Carries out a move. What it does to the user and to whole sides comes first, hit or miss. */
export function perform(play: MenacePlay, use: Use): Steps {
  const opened = reopen(play.situation, use);
  if (!opened) return [];
  const { user, move } = opened;
  const { single, target, handler } = move.system;
  if (single) endEverywhere(play, (each) => each.source === user.id && each.move === keyOf(move));
  if (target === "location" || target === "here") return [{ kind: "zone", use }];

  const around = aroundUser(play, use, opened);
  if (handler === "theWell") return [...around, ...rollTheWell(play, use, user)];
  if (handler === "fatalClash")
    return [...around, ...use.targets.map((id): Step => ({ kind: "clash", use, target: id }))];
  return [...around, ...atTargets(play, use, opened)];
}

type Opened = { readonly user: Combatant; readonly move: Move };

function aroundUser({ situation }: MenacePlay, use: Use, { user, move }: Opened): Steps {
  const everyone = [user, ...inScene(situation).filter(({ id }) => id !== user.id)];
  return everyone
    .filter((each) => move.system.effects.some((effect) => covers(effect, user, each)))
    .flatMap((each) => {
      const lands: Steps = [{ kind: "land", as: "bystander", use, target: each.id }];
      return each.side === user.side ? lands : withConsent(user, each, lands);
    });
}

function atTargets(play: MenacePlay, use: Use, { user, move }: Opened): Steps {
  const { roll, times } = move.system.attack;
  if (roll === "none") {
    const targets = move.system.target === "none" ? [user.id] : use.targets;
    return targets.map((target) => ({ kind: "land", as: "target", use, target }));
  }
  return Array.from({ length: times }, (_, i) => use.targets[i] ?? use.targets.at(-1)).flatMap(
    (target): Steps => {
      if (target !== undefined) return [{ kind: "strike", use, target }];
      const total = rollAttack(
        play,
        { attacker: user, target: null, type: use.type ?? "ranged" },
        moveTerms(move, use),
      );
      play.verdict("plain", text("redmenace.card.rolled", { total }));
      return [];
    },
  );
}
