import type { Offer } from "../../core/offer.ts";
import { text } from "../../core/text.ts";
import { rankIn, type HeldRole } from "../derive/roles.ts";
import { ROLE_CHECK } from "../features/roles/ability.ts";
import { COMMAND, END_SESSION, HIRE, LOYALTY, LOYALTY_EVENTS, RELEASE } from "../features/roles/exec.ts";
import { languagesOwed, LEARN_LANGUAGE } from "../features/roles/fixer.ts";
import { SEEK_RUMOR } from "../features/roles/media.ts";
import { MOTOR_POOL, motorPicks, REBUILD, type MotorPick } from "../features/roles/nomad.ts";
import { jobInput, numberInput, offer, oneInput, rolled, textInput, type View } from "./inputs.ts";
import { makerOffers, medicineOffers } from "./specialists.ts";

const RUMOR_SKILLS = ["streetwise", "conversation", "librarySearch", "interrogation", "localExpert"];

export function roleCheckOffer({ actor }: View, { role, rank }: HeldRole): Offer {
  return offer(ROLE_CHECK, "sheet", {
    targets: [],
    choices: { role },
    label: text(`red.roleAbility.${role}`),
    detail: rank,
    glyph: "dice-d20",
    ...rolled(actor, numberInput("dv")),
  });
}

/** What a role's own page has, beyond the buttons that the role adds to the sheet's actions. */
export function rolePageOffers(view: View, { role, rank }: HeldRole): Offer[] {
  const { actor, situation } = view;
  switch (role) {
    case "tech":
      return makerOffers(view);
    case "medtech":
      return medicineOffers(view);
    case "exec":
      return execOffers(view);
    case "media": {
      const skills = RUMOR_SKILLS.map((id) => ({ id, label: text(`red.skill.${id}`) }));
      return [
        offer(SEEK_RUMOR, "action", { targets: [], ...rolled(actor, oneInput("skill", skills)), ask: true }),
      ];
    }
    case "fixer":
      return languagesOwed(situation, actor.person) > 0
        ? [offer(LEARN_LANGUAGE, "action", { targets: [], inputs: [textInput("language")], ask: true })]
        : [];
    case "nomad": {
      const held = actor.person.system.motorPool.picks;
      const picks = motorPicks(situation)
        .filter(
          ({ type, system }) => system.rank <= rank && !(type === "service" && held.includes(system.key)),
        )
        .map(({ name, system }) => ({ id: system.key, label: name }));
      const add = offer(MOTOR_POOL, "action", {
        targets: [],
        label: text("red.roles.addPick"),
        glyph: "plus",
        inputs: [oneInput("add", picks)],
        ask: true,
      });
      return [...(held.length < rank ? [add] : []), offer(REBUILD, "action")];
    }
    default:
      return [];
  }
}

/** @param present Whether their actor still exists and is on the team. */
export function memberOffers(member: string, present: boolean): Offer[] {
  const targets = present ? [member] : [];
  const events = LOYALTY_EVENTS.map((id) => ({ id, label: text(`red.loyaltyEvent.${id}`) }));
  const release = offer(RELEASE, "item", { targets, choices: { member }, ask: true });
  if (!present) return [release];
  return [
    offer(COMMAND, "item", { targets }),
    offer(LOYALTY, "gm", { targets, inputs: [oneInput("event", events)], ask: true }),
    release,
  ];
}

export function pickOffers({ actor: { person } }: View, { type, system: { key } }: MotorPick): Offer[] {
  const swappable = type === "service" && key !== person.system.motorPool.out && rankIn(person, "nomad") > 0;
  const swap = { targets: [], label: text("red.roles.takeOut"), choices: { out: key } };
  return [
    ...(swappable ? [offer(MOTOR_POOL, "item", swap)] : []),
    offer(MOTOR_POOL, "item", { targets: [], label: text("red.roles.giveBack"), choices: { drop: key } }),
  ];
}

function execOffers({ actor: { person }, situation, target }: View): Offer[] {
  const targets = person.system.team.members.map(({ id }) => id).filter((id) => situation.fighters.has(id));
  return [
    offer(HIRE, "action", { inputs: [jobInput(target)], ask: target?.type === "mook" }),
    ...(targets.length > 0 ? [offer(END_SESSION, "gm", { targets })] : []),
  ];
}
