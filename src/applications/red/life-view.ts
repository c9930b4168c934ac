import { text } from "../../rules/core/text.ts";
import { humanityOf, type Profile } from "../../rules/red/derive/profile.ts";
import { isOutfitted } from "../../rules/red/features/creation/outfit.ts";
import { daysUntilBills, monthlyBills } from "../../rules/red/features/downtime/bills.ts";
import { DAY } from "../../rules/red/mechanics/clock.ts";
import { BILLS } from "../../rules/red/model/campaign.ts";
import type { Character, RedSituation } from "../../rules/red/model/types.ts";
import { billOffers, downtimeOffers } from "../../rules/red/offers/life.ts";
import { say } from "../../foundry/words.ts";
import type { ButtonView } from "../offers/buttons.ts";
import type { TagView } from "../sheets/views.ts";
import { ownButtons, type Kit } from "./person-kit.ts";

interface LifeView {
  readonly humanity: { readonly value: number; readonly max: number };
  readonly reputation: number;
  readonly ip: number;
  readonly bills: readonly { readonly label: string; readonly name: string; readonly cost: string }[];
  readonly due: TagView | false;
  readonly debts: readonly string[];
  readonly fashion: string;
  readonly billButtons: readonly ButtonView[];
  readonly downtimeButtons: readonly ButtonView[];
  readonly unmade: boolean;
}

export function lifeView(kit: Kit, { person }: Profile): LifeView | null {
  if (person.type !== "character") return null;
  const { situation } = kit;
  const { reputation, ip, lifestyle, debts } = person.system;
  return {
    humanity: humanityOf(person),
    reputation: reputation.cowardice ? -reputation.level : reputation.level,
    ip,
    bills: BILLS.map((bill) => {
      const { name, cost } = lifestyle.bills[bill];
      return {
        label: say(text(`red.bill.${bill}`)),
        name: name || say(text("red.life.none")),
        cost: name || cost > 0 ? say(text("red.life.monthly", { cost })) : "",
      };
    }),
    due: billsDue(person, situation),
    debts: debts.map(({ name, amount, due }) =>
      say(
        text("red.life.debt", {
          name,
          amount,
          days: Math.max(0, Math.ceil((due - situation.gameTime) / DAY)),
        }),
      ),
    ),
    fashion: lifestyle.fashion,
    billButtons: ownButtons(kit, billOffers(person, situation)),
    downtimeButtons: ownButtons(kit, downtimeOffers(person, situation)),
    unmade: !isOutfitted(person),
  };
}

export function billsDue(
  character: Character,
  { gameTime }: Pick<RedSituation, "gameTime">,
): TagView | false {
  const [amount, days] = [monthlyBills(character), daysUntilBills(character, gameTime)];
  const label = say(text(days > 0 ? "red.life.dueIn" : "red.life.dueNow", { amount, days }));
  return amount > 0 && { label, tone: days > 0 ? "plain" : "bad" };
}
