import { text } from "../../core/text.ts";
import { ownerOf, present } from "../derive/cast.ts";
import type { Combatant, MenacePlay, Scene } from "../model/game.ts";
import type { StepOf, Steps, Table } from "../model/steps.ts";

/** Ruling: one player's character, or its summon, asks another's once in a scene before it attacks. */
export function needsConsent(scene: Scene, user: Combatant, target: Combatant): boolean {
  const aggressor = ownerOf(scene, user);
  const players = [aggressor, target].every(({ player, type }) => player && type === "menaceCharacter");
  return players && aggressor.id !== target.id && !target.system.consents.includes(aggressor.id);
}

export function withConsent(user: Combatant, target: Combatant, then: Steps): Steps {
  return [{ kind: "consent", user: user.id, target: target.id, then }];
}

export function consent(play: MenacePlay, step: StepOf<"consent">, table: Table): Steps {
  const scene = play.situation;
  const user = present(scene, step.user);
  const target = present(scene, step.target);
  if (!user || !target) return [];
  if (!needsConsent(scene, user, target)) return step.then;

  const aggressor = ownerOf(scene, user);
  const names = { name: target.name, attacker: aggressor.name };
  const [answer] = table.ask({
    fighter: target.id,
    text: text("redmenace.ask.consent", names),
    options: [
      { id: "agree", label: text("redmenace.ask.agree") },
      { id: "none", label: text("redmenace.ask.refuse") },
    ],
    fallback: ["none"],
  });
  play.note(text(answer === "agree" ? "redmenace.card.agreed" : "redmenace.card.declined", names));
  if (answer !== "agree") return [];

  // Whoever starts a fight has agreed to be hit back.
  play.update(target, { consents: [...target.system.consents, aggressor.id] });
  play.update(aggressor, { consents: [...aggressor.system.consents, target.id] });
  return step.then;
}
