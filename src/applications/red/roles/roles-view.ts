import { actorAt } from "../../../foundry/situation.ts";
import { copy } from "../../../rules/core/data.ts";
import type { Offer } from "../../../rules/core/offer.ts";
import { text } from "../../../rules/core/text.ts";
import type { Profile } from "../../../rules/red/derive/profile.ts";
import { rolesOf, type HeldRole } from "../../../rules/red/derive/roles.ts";
import { MOST_RANK, type Role } from "../../../rules/red/model/campaign.ts";
import type { Character } from "../../../rules/red/model/types.ts";
import { newRoleOffer, raiseRoleOffer } from "../../../rules/red/offers/growth.ts";
import type { View } from "../../../rules/red/offers/inputs.ts";
import { roleCheckOffer, rolePageOffers } from "../../../rules/red/offers/roles.ts";
import type { ButtonView } from "../../offers/buttons.ts";
import type { FigureView, TagView } from "../../sheets/views.ts";
import { ownButtons, type Kit } from "../person-kit.ts";
import { roleEntries } from "./entries.ts";
import { roleFacts, rolePoints } from "./facts.ts";
import { ROLE_ICONS } from "./icons.ts";

interface RoleView {
  readonly id: Role;
  readonly img: string;
  readonly name: string;
  readonly about: string;
  readonly pips: readonly boolean[];
  readonly rank: number;
  readonly main: readonly ButtonView[];
  readonly points: readonly FigureView[];
  readonly pointsLeft: TagView | false;
  readonly facts: readonly string[];
  readonly buttons: readonly ButtonView[];
  readonly entries: readonly {
    readonly name: string;
    readonly facts: readonly string[];
    readonly buttons: readonly ButtonView[];
  }[];
}

interface RolesView {
  readonly ip: number;
  readonly roles: readonly RoleView[];
  readonly buttons: readonly ButtonView[];
}

/** The actions that a role adds to the Fight page, which its own page has too. */
const SHARED_ACTIONS: Partial<Record<Role, readonly string[]>> = {
  solo: ["allocate"],
  rockerboy: ["charismaticImpact"],
  lawman: ["callBackup"],
  media: ["publish", "rumor"],
  fixer: ["haggle"],
  medtech: ["makeDrugs"],
  tech: ["juryRig"],
};

export function rolesView(kit: Kit, actor: Profile): RolesView | null {
  const { person } = actor;
  if (person.type !== "character") return null;
  const [target = null, ...others] = kit.targets;
  const single = others.length === 0 && target?.id !== person.id;
  const view = { actor, situation: kit.situation, target: single ? target : null };
  enlistTeam(kit, person);
  return {
    ip: person.system.ip,
    roles: rolesOf(person).map((held) => roleView(kit, view, person, held)),
    buttons: ownButtons(kit, [newRoleOffer(person)]),
  };
}

function roleView(kit: Kit, view: View, character: Character, held: HeldRole): RoleView {
  const { role, rank } = held;
  const points = rolePoints(character, held);
  const left = points?.left ?? 0;
  return {
    id: role,
    img: ROLE_ICONS[role],
    name: kit.say(text(`red.role.${role}`)),
    about: kit.say(text(`red.roles.about.${role}`)),
    rank,
    pips: Array.from({ length: MOST_RANK }, (_, i) => i < rank),
    main: ownButtons(kit, [roleCheckOffer(view, held), raiseRoleOffer(character, role)]),
    points: (points?.figures ?? []).map(({ label, value }) => ({ label: kit.say(label), value })),
    pointsLeft: left !== 0 && {
      label: kit.say(text(left > 0 ? "red.roles.left" : "red.roles.over", { points: Math.abs(left) })),
      tone: left > 0 ? "good" : "grave",
    },
    facts: roleFacts(kit.situation, character, held).map((fact) => kit.say(fact)),
    buttons: ownButtons(kit, [...sharedOffers(kit, role), ...rolePageOffers(view, held)]),
    entries: roleEntries(view, role).map(({ name, facts, offers }) => ({
      name: kit.say(name),
      facts: facts.map((fact) => kit.say(fact)),
      buttons: ownButtons(kit, offers),
    })),
  };
}

/** Away from its item's row, a button has to name the item. */
function sharedOffers(kit: Kit, role: Role): Offer[] {
  return kit.offers
    .filter(({ action }) => SHARED_ACTIONS[role]?.includes(action))
    .map((offer): Offer => {
      if (role === "solo")
        return { ...offer, label: text("red.roles.divide"), glyph: "sliders", group: "action" };
      const item = kit.fighter.items.find(({ id }) => id === offer.item);
      const label = item ? text("red.named", { action: offer.label, name: item.name }) : offer.label;
      return { ...offer, label, group: "action" };
    });
}

/** A situation holds those on one scene, and an Exec's team may be anywhere. */
function enlistTeam({ allButtons: { situation } }: Kit, { system }: Character): void {
  for (const { id } of system.team.members) {
    const member = !situation.fighters.has(id) && actorAt(id);
    if (member) situation.fighters.set(id, copy(member.toFighter()));
  }
}
