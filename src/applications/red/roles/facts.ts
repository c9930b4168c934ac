import { text, type Text, type Word } from "../../../rules/core/text.ts";
import { abilityBonus, pointsIn } from "../../../rules/red/derive/awareness.ts";
import { lookUp } from "../../../rules/red/derive/lookup.ts";
import { medicineLevel, medicinePoints, type HeldRole } from "../../../rules/red/derive/roles.ts";
import { backupTiers } from "../../../rules/red/features/roles/backup.ts";
import { execPerks } from "../../../rules/red/features/roles/exec.ts";
import { AUDIENCES, rankTier } from "../../../rules/red/features/roles/rockerboy.ts";
import { ABILITIES } from "../../../rules/red/model/actors.ts";
import { MAKER_SPECIALTIES, MEDICINE_SPECIALTIES } from "../../../rules/red/model/campaign.ts";
import type { Person, RedSituation } from "../../../rules/red/model/types.ts";

export interface Points {
  readonly figures: readonly { readonly label: Word; readonly value: number }[];
  /** Negative when more are spent than the rank gives. */
  readonly left: number;
}

/** What a role's rank is divided between, if anything. */
export function rolePoints(person: Pick<Person, "system">, { role, rank }: HeldRole): Points | null {
  const { maker, medicine, awareness } = person.system;
  switch (role) {
    case "tech":
      return specialtyPoints(MAKER_SPECIALTIES, maker, 2 * rank);
    case "medtech":
      return specialtyPoints(MEDICINE_SPECIALTIES, medicine, rank);
    case "solo":
      return {
        figures: ABILITIES.map((id) => ({
          label: text(`red.ability.${id}`),
          value: abilityBonus(person, id),
        })),
        left: rank - pointsIn(awareness),
      };
    default:
      return null;
  }
}

/** What a role gives at its rank, so that nobody has to look it up. */
export function roleFacts(situation: RedSituation, person: Person, { role, rank }: HeldRole): Text[] {
  const { library } = situation;
  const { deal, backup, pharmaceuticals } = person.system;
  switch (role) {
    case "solo":
      return pointsIn(person.system.awareness) === 0 ? [text("red.roles.undivided")] : [];
    case "rockerboy":
      return AUDIENCES.map((id) =>
        text("red.roles.favour", {
          audience: text(`red.audience.${id}`),
          most: text(`red.favour.${id}.${rankTier(rank)}`),
        }),
      );
    case "media":
      return [
        text("red.roles.believability", { value: lookUp(situation, "believability", rank) }),
        text(`red.readers.${rankTier(rank)}`),
      ];
    case "fixer":
      return [
        text("red.roles.reach", { price: lookUp(situation, "operator-reach", rank) }),
        ...(deal === "none" ? [] : [text("red.card.dealWon", { deal: text(`red.deal.${deal}`) })]),
      ];
    case "lawman": {
      const tier = backupTiers(situation).findLast(({ system }) => system.rank <= rank);
      const coming = backup.fight === situation.fight?.id && library.find("backupTier", backup.tier);
      if (coming) {
        const count = coming.system.officers * backup.groups;
        return [text("red.card.backupComing", { name: coming.name, count, round: backup.round })];
      }
      return tier ? [text("red.roles.backup", { name: tier.name, count: tier.system.officers, rank })] : [];
    }
    case "exec": {
      const perks = execPerks(rank).flatMap((key) => library.find("service", key)?.name ?? []);
      return [
        text("red.roles.teamSize", { most: lookUp(situation, "team-size", rank) }),
        ...(perks.length > 0 ? [text("red.roles.perks", { perks })] : []),
      ];
    }
    case "medtech": {
      const drugs = pharmaceuticals.map((key) => library.find("drug", key)?.name ?? key);
      const cryo = medicinePoints(person, "cryosystem");
      return [
        text("red.roles.medicineSkills", {
          surgery: medicineLevel(person, "surgery"),
          medicalTech: medicineLevel(person, "medicaltech"),
        }),
        ...(drugs.length > 0 ? [text("red.roles.knownDrugs", { drugs })] : []),
        ...(cryo > 0 ? [text(`red.roles.cryo.${cryo}`)] : []),
      ];
    }
    case "nomad":
      return [text("red.roles.moto", { rank, picks: person.system.motorPool.picks.length })];
    default:
      return [];
  }
}

function specialtyPoints<Id extends string>(
  ids: readonly Id[],
  points: Readonly<Record<Id, number>>,
  total: number,
): Points {
  return {
    figures: ids.map((id) => ({ label: text(`red.specialty.${id}`), value: points[id] })),
    left: ids.reduce((left, id) => left - points[id], total),
  };
}
