import { ofType } from "../../rules/core/fighter.ts";
import type { Tone } from "../../rules/core/outcome.ts";
import { totalOf, type Term } from "../../rules/core/sum.ts";
import { icon, signed, text, type Word } from "../../rules/core/text.ts";
import { roundOf } from "../../rules/steel-and-chaos/mechanics/actions.ts";
import { hasHands, isMounted, meleeSkill, roundsFor } from "../../rules/steel-and-chaos/derive/arsenal.ts";
import { bonusTerms } from "../../rules/steel-and-chaos/derive/bonuses.ts";
import { planOf, TIMING_TONES } from "../../rules/steel-and-chaos/features/declaration.ts";
import { meleeDefence, straightDefence } from "../../rules/steel-and-chaos/features/defences.ts";
import type { Armor, Gun, MeleeWeapon, Steel } from "../../rules/steel-and-chaos/model/game.ts";
import type { Blow } from "../../rules/steel-and-chaos/model/hit.ts";
import { wornArmor } from "../../rules/steel-and-chaos/mechanics/layers.ts";
import { meleeBlow } from "../../rules/steel-and-chaos/features/melee.ts";
import { gunBlow } from "../../rules/steel-and-chaos/features/shooting.ts";
import { damageText } from "../../rules/steel-and-chaos/mechanics/strike.ts";
import { isMortal, lifeLabel, unitOf } from "../../rules/steel-and-chaos/derive/vitals.ts";
import type { SheetKit } from "../sheets/sheet-kit.ts";
import type { ButtonView } from "../offers/buttons.ts";
import type { FigureView, RowView } from "../sheets/views.ts";

interface VitalsView {
  readonly subtitle: string;
  readonly lifeLabel: string;
  readonly mortal: boolean;
  readonly sdc: { readonly value: number; readonly max: number } | false;
  readonly armor: readonly FigureView[];
  readonly plan:
    { readonly timing: string; readonly tone: Tone; readonly words: readonly string[] } | false | null;
}

interface FightView {
  readonly guns: readonly RowView[];
  readonly melee: readonly RowView[];
  readonly armorRows: readonly RowView[];
  readonly parts: readonly { readonly name: string; readonly value: number; readonly max: number }[];
  readonly defences: readonly FigureView[];
  readonly toggles: readonly ButtonView[];
}

type Kit = SheetKit<Steel>;

export function vitalsView(kit: Kit): VitalsView {
  const { fighter, situation } = kit;
  const { level, actions } = fighter.system;
  const round = situation.fight && roundOf(fighter, situation.fight);
  return {
    subtitle: kit.say(text("steel-and-chaos.sheet.subtitle", { level, actions })),
    lifeLabel: kit.say(lifeLabel(fighter)),
    mortal: isMortal(fighter),
    sdc: isMortal(fighter) && { value: Number(kit.draft("sdc.value")), max: fighter.system.sdc.max },
    armor: wornArmor(fighter).map(({ system }) => ({
      ...system.body,
      label: kit.say(text("steel-and-chaos.sheet.armorUnit", { unit: unitOf(system) })),
    })),
    plan: round &&
      (round.plan !== "" || round.repeat !== "") && {
        timing: kit.say(text(`steel-and-chaos.timing.${round.timing}`)),
        tone: TIMING_TONES[round.timing],
        words: planOf(fighter, round, situation.library).map((words) => kit.say(words)),
      },
  };
}

export function fightView(kit: Kit): FightView {
  const { fighter } = kit;
  const melee = ofType(fighter.items, "steelMelee").map((weapon) => meleeRow(kit, weapon));
  const unarmed = hasHands(fighter) && !kit.sheet.editing;
  return {
    guns: ofType(fighter.items, "steelGun").map((gun) => gunRow(kit, gun)),
    melee: unarmed
      ? [...melee, kit.unarmedRow(text("steel-and-chaos.category.unarmed"), icon("punch"))]
      : melee,
    armorRows: ofType(fighter.items, "steelArmor").map((armor) => armorRow(kit, armor)),
    parts: fighter.system.parts,
    defences: defenceTotals(kit),
    toggles: kit.buttons(({ action }) => action === "toggle"),
  };
}

function gunRow(kit: Kit, gun: Gun): RowView {
  const { category, mount, fire, range, loaded, payload } = gun.system;
  const training = isMounted(kit.fighter, gun)
    ? text(`steel-and-chaos.mount.${mount === "carried" ? "vehicle" : mount}`)
    : text(`steel-and-chaos.tier.${kit.fighter.system.guns[category].tier}`);
  const burst = { damage: blowText(gunBlow(gun, "burst")), rounds: roundsFor(gun, "burst") };
  const row = kit.row(gun, {
    facts: [
      fire !== "burst" && blowText(gunBlow(gun, "single")),
      fire !== "single" && text("steel-and-chaos.sheet.burst", burst),
      text("steel-and-chaos.card.feet", { feet: range }),
      training,
    ],
    meter: { label: text("field.loaded"), value: loaded, max: payload },
  });
  // Shots that the tier rules out keep their place on the row, to say why when they are pressed.
  return { ...row, attacks: kit.buttons(({ item, action }) => item === gun.id && action === "attack") };
}

function meleeRow(kit: Kit, weapon: MeleeWeapon): RowView {
  const { trained } = meleeSkill(kit.fighter, weapon);
  return kit.row(weapon, {
    facts: [blowText(meleeBlow(kit.fighter, weapon)), trained && text("steel-and-chaos.field.trained")],
  });
}

function armorRow(kit: Kit, armor: Armor): RowView {
  const { worn, mega, rating, body, parts } = armor.system;
  return kit.row(armor, {
    dimmed: !worn,
    fields: ["worn"],
    facts: [
      !mega && text("steel-and-chaos.sheet.rating", { rating }),
      ...parts.map((part) => text("steel-and-chaos.sheet.part", part)),
    ],
    meter: { ...body, label: unitOf(armor.system) },
  });
}

/** Such as "2d6+3 S.D.C." or "4d6×2 S.D.C." */
function blowText({ formula, terms, mega }: Blow): Word {
  const bonus = totalOf(terms.filter(({ times }) => !times));
  const multipliers = terms.flatMap(({ times, value }) => (times ? `×${value}` : []));
  return damageText({ amount: [formula, bonus === 0 ? "" : signed(bonus), ...multipliers].join(""), mega });
}

function defenceTotals(kit: Kit): FigureView[] {
  const { fighter, situation } = kit;
  const figure = (label: Word, terms: readonly Term[]): FigureView => ({
    label: kit.say(label),
    value: signed(totalOf(terms)),
  });
  const open = { parry: hasHands(fighter), dodge: true, autoDodge: fighter.system.autoDodge !== null };
  return [
    figure(text("steel-and-chaos.bonus.initiative"), bonusTerms(fighter, "initiative")),
    ...(["parry", "dodge", "autoDodge"] as const)
      .filter((id) => open[id])
      .map((id) => figure(text(`steel-and-chaos.defence.${id}`), meleeDefence(id, fighter))),
    figure(text("steel-and-chaos.sheet.dodgeGunfire"), straightDefence("dodge", fighter, situation.rules)),
    figure(text("steel-and-chaos.defence.roll"), bonusTerms(fighter, "roll")),
  ];
}
