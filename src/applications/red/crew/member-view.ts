import { say } from "../../../foundry/words.ts";
import type { Option } from "../../../rules/core/outcome.ts";
import { text } from "../../../rules/core/text.ts";
import { stoppingPower } from "../../../rules/red/derive/armor.ts";
import { humanityOf } from "../../../rules/red/derive/profile.ts";
import { rolesOf } from "../../../rules/red/derive/roles.ts";
import { courseOf, therapiesFor } from "../../../rules/red/features/cyberware/therapy.ts";
import { RED } from "../../../rules/red/index.ts";
import type { Character, RedSituation } from "../../../rules/red/model/types.ts";
import { gauge, type GaugeView } from "../../sheets/gauge.ts";
import type { TagView } from "../../sheets/views.ts";
import { billsDue } from "../life-view.ts";
import { figure } from "../market/goods-view.ts";

/** One row of the crew window. */
export interface MemberView {
  readonly id: string;
  readonly name: string;
  readonly img: string;
  readonly roles: string;
  readonly state: TagView;
  readonly injuries: readonly string[];
  readonly unstable: boolean;
  readonly hp: GaugeView;
  readonly humanity: GaugeView;
  readonly sp: { readonly head: number; readonly body: number };
  readonly money: string;
  readonly ip: number;
  readonly bills: TagView | false;
}

export function memberView(situation: RedSituation, character: Character): MemberView {
  const { id, name, img, system, items } = character;
  const { label, tone, maxHp } = RED.vitals(character, situation.rules);
  const humanity = humanityOf(character);
  return {
    id,
    name,
    img,
    roles: rolesOf(character)
      .map(({ role, rank }) => say(text("red.sheet.role", { role: text(`red.role.${role}`), rank })))
      .join(" · "),
    state: { label: say(label), tone },
    injuries: items.filter(({ type }) => type === "injury").map((injury) => injury.name),
    unstable: system.hp.value < maxHp && !system.stable && !character.statuses.includes("dead"),
    hp: gauge(system.hp.value, maxHp),
    humanity: gauge(humanity.value, humanity.max),
    sp: { head: stoppingPower(character, "head"), body: stoppingPower(character, "body") },
    money: figure(system.money),
    ip: system.ip,
    bills: billsDue(character, situation),
  };
}

/** What a character could spend downtime on, as the `downtime` action writes its plans. Rest is first. */
export function plansFor(situation: RedSituation, character: Character): Option[] {
  const projects = character.system.projects.map(({ name }) => name);
  return [
    { id: "rest", label: text("red.crew.rest") },
    ...rolesOf(character).map(({ role }) => ({
      id: `hustle:${role}`,
      label: text("red.crew.hustle", { role: text(`red.role.${role}`) }),
    })),
    ...therapiesFor(character).map((kind) => {
      const { name, system } = courseOf(situation, kind);
      return { id: `therapy:${kind}`, label: text("red.crew.therapy", { name, price: system.cost }) };
    }),
    ...(projects.length > 0 ? [{ id: "project", label: text("red.crew.project", { projects }) }] : []),
  ];
}
