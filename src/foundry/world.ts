import { readPassed } from "../referee/passed.ts";
import type { World } from "../referee/world.ts";
import { rulesetById } from "../rules/on-demand.ts";
import { saveCard, trustedCard } from "./cards.ts";
import { readStored, writeChanges } from "./changes.ts";
import { FOUNDRY_DICE } from "./dice.ts";
import { policy, rollerOf, typesDice } from "./hand.ts";
import { loadRuleset } from "./loading.ts";
import { actorAt, situationAt, tokenOf, viewedScene } from "./situation.ts";

/** Foundry, as the Referee sees it. */
export const WORLD: World = {
  dice: FOUNDRY_DICE,
  now: () => Date.now(),

  newId: () => foundry.utils.randomID(),
  hasWords: (key) => game.i18n.has(`FLATLINE.${key}`),
  allows: (request) => Hooks.call("flatline.preRequest", request),

  referee: () => game.user.id,
  isGm: (user) => game.users.get(user)?.isGM ?? false,
  owns(id, fighter) {
    const user = game.users.get(id);
    return !!user && !!actorAt(fighter)?.testUserPermission(user, "OWNER");
  },

  policy,
  rollerOf,
  typesDice,

  ruleset: rulesetById,
  load: loadRuleset,

  identify(fighter) {
    const actor = actorAt(fighter);
    if (!actor?.ruleset) return undefined;
    const { name } = actor.toFighter(tokenOf(actor, game.scenes.get(viewedScene() ?? "")));
    return { name, ruleset: actor.ruleset };
  },
  combatants: (fight) => game.combats.get(fight)?.fighters ?? [],
  situation: situationAt,

  read: readStored,
  write: writeChanges,

  card: (id) => trustedCard(game.messages.get(id)),
  cards: () => game.messages.contents.flatMap((message) => trustedCard(message) ?? []),
  save: saveCard,

  fights: () => game.combats.map(({ id }) => id),
  tracker: (fight) => game.combats.get(fight)?.toTracker(),
  passed: (fight) => readPassed(game.combats.get(fight)?.getFlag("flatline", "passed")),
  async savePassed(fight, passed) {
    await game.combats.get(fight)?.setFlag("flatline", "passed", structuredClone(passed));
  },
};
