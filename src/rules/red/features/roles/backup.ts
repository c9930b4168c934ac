import { defineAction } from "../../../core/action.ts";
import { defineChoices, numberChoice } from "../../../core/choices.ts";
import { merge } from "../../../core/data.ts";
import { behindTies } from "../../../core/helpers/initiative.ts";
import { fightersOf, refuseMissing } from "../../../core/helpers/lookup.ts";
import { initialData } from "../../../core/shape.ts";
import { inSquare, type Place } from "../../../core/space.ts";
import { text } from "../../../core/text.ts";
import { profileOf, type Profile } from "../../derive/profile.ts";
import { takeAction } from "../../mechanics/budget.ts";
import { rollD10 } from "../../mechanics/checks.ts";
import { updatePerson } from "../../mechanics/update.ts";
import { ACTORS } from "../../model/actors.ts";
import { MOST_RANK } from "../../model/campaign.ts";
import { ITEMS } from "../../model/items.ts";
import type { Person, RedActor, RedItem, RedOrder, RedPlay, RedSituation } from "../../model/types.ts";
import { initiativeTerms } from "../turn/initiative.ts";
import { requireRank, rollPlain } from "./ability.ts";

type Tier = RedItem<"backupTier">;

/** How many squares from the Lawman an officer may be placed. */
const FARTHEST = 4;

const BACKUP_CHOICES = defineChoices({ tier: numberChoice(null, { min: 1 }) });

export const CALL_BACKUP = defineAction({ id: "callBackup", choices: BACKUP_CHOICES, run: callBackup });

/** From the weakest to the strongest. */
export function backupTiers({ library }: Pick<RedSituation, "library">): Tier[] {
  return library.all("backupTier").sort((a, b) => a.system.rank - b.system.rank);
}

/** Help answers on a d10 at or under the rank, and comes in 1d6 Rounds. On a 6 it is a tier stronger. */
function callBackup(play: RedPlay, order: RedOrder, actor: Profile): void {
  const { person } = actor;
  const { fight } = play.situation;
  const rank = requireRank(person, "lawman");
  const tiers = backupTiers(play.situation);
  const best = tiers.filter(({ system }) => system.rank <= rank).length;
  const asked = BACKUP_CHOICES.tier(order, { min: 1, max: best }) ?? best;
  const usual = tiers[asked - 1] ?? refuseMissing("tier-1");
  if (fight && person.system.backup.fight === fight.id) play.forbid(order, text("red.refuse.backupComing"));
  takeAction(play, order, actor);

  const face = rollPlain(play, 10, text("red.roleAbility.lawman"));
  const detail = text("red.verdict.atMostRank", { face, rank });
  if (face > rank) return play.verdict("bad", text("red.verdict.noAnswer"), { detail });
  play.verdict("good", text("red.verdict.answered"), { detail });

  const rounds = rollPlain(play, 6, text("red.term.rounds"));
  const tier = (rounds === 6 && tiers[asked]) || usual;
  const groups = rounds === 6 && tier === usual && rank === MOST_RANK ? 2 : 1;
  if (tier !== usual || groups > 1) play.note(text("red.card.backupStronger"), { tone: "good" });
  const who = { count: tier.system.officers * groups, name: tier.name };
  if (!fight) {
    play.note(text("red.card.backupSoon", { ...who, rounds }));
    return arrive(play, person, tier, groups);
  }
  const round = fight.round + rounds;
  updatePerson(play, person, { backup: { fight: fight.id, round, tier: tier.system.key, groups } });
  play.note(text("red.card.backupComing", { ...who, round }));
}

/** At the start of a Round. Whoever rolls highest goes first in it, as if they had been there all along. */
export function awaitBackup(play: RedPlay, lawman: Person, round: number): void {
  const { fight, library } = play.situation;
  const { backup } = lawman.system;
  const tier = library.find("backupTier", backup.tier);
  if (!fight || backup.fight !== fight.id || !tier) return;
  if (round < backup.round) {
    const coming = { count: tier.system.officers * backup.groups, name: tier.name, round: backup.round };
    return play.note(text("red.card.backupComing", coming), { about: lawman.id });
  }
  const [first] = fight.order;
  updatePerson(play, lawman, { backup: { fight: "" } });
  arrive(play, lawman, tier, backup.groups);
  const [leader = null] = fight.order;
  if (leader !== first) play.giveTurn({ round, current: leader });
}

function arrive(play: RedPlay, lawman: Person, tier: Tier, groups: number): void {
  const { situation } = play;
  const count = tier.system.officers * groups;
  const already = [...situation.fighters.values()].filter(({ name }) => name.startsWith(tier.name)).length;
  play.note(text("red.card.backupArrives", { count, name: tier.name }), { tone: "good" });
  if (tier.system.transport) play.note(text("red.card.transport", { transport: tier.system.transport }));
  for (let number = already + 1; number <= already + count; number++) {
    const officer = officerOf(situation, lawman, tier, `${tier.name} ${number}`);
    const terms = situation.fight && initiativeTerms(profileOf(officer, situation.rules), situation.rules);
    const others = fightersOf(situation, situation.fight?.order ?? []);
    const initiative = terms && behindTies(play.sum(officer.name, [...terms, ...rollD10(play)]), others);
    play.summon(lawman, { ...officer, initiative });
  }
}

/** Backup has no armor penalty, and cannot dodge shots. */
function officerOf(
  situation: RedSituation,
  lawman: Person,
  { img, system: tier }: Tier,
  name: string,
): RedActor<"mook"> {
  const { combatNumber, hp, sp, move, body } = tier;
  const weapons = tier.weapons.map((key, i): RedItem<"weapon"> => {
    const weapon = situation.library.find("weapon", key) ?? refuseMissing(key);
    return {
      ...weapon,
      id: situation.newId("item"),
      system: { ...weapon.system, carried: i === 0 ? "held" : "stowed" },
    };
  });
  const armor: RedItem<"armor"> = {
    id: situation.newId("item"),
    name: tier.armor,
    img,
    type: "armor",
    system: merge(initialData(ITEMS.armor), { sp: { head: sp, body: sp } }),
  };
  const system = merge(initialData(ACTORS.mook), {
    stats: { move, body, luck: 0 },
    hp: { value: hp, max: hp },
    maxHp: hp,
    combatNumber,
    totals: tier.skills.map((skill) => ({ name: skill, total: combatNumber })),
    defence: "never",
  });
  const { side, player, hidden } = lawman;
  const place = freePlaceNear(situation, lawman.place);
  return {
    id: "",
    name,
    img,
    type: "mook",
    system,
    items: [...weapons, armor],
    statuses: [],
    side,
    player,
    hidden,
    place,
    moved: 0,
    initiative: null,
  };
}

/** The nearest empty square that no wall cuts off. */
function freePlaceNear({ space, fighters }: RedSituation, centre: Place | null): Place | null {
  if (!space || !centre) return null;
  const { square } = space;
  const steps = Array.from({ length: 2 * FARTHEST + 1 }, (_, i) => (i - FARTHEST) * square);
  const taken = [...fighters.values()].flatMap(({ place }) => place ?? []);
  const [free = centre] = steps
    .flatMap((dx) => steps.map((dy) => ({ x: centre.x + dx, y: centre.y + dy })))
    .filter((point) => point.x > 0 && point.y > 0 && !space.walled(centre, point))
    .filter((point) => !taken.some((place) => inSquare(point, place, Math.max(place.width, place.height))))
    .sort((a, b) => Math.hypot(a.x - centre.x, a.y - centre.y) - Math.hypot(b.x - centre.x, b.y - centre.y));
  return { x: free.x, y: free.y, width: square, height: square, elevation: centre.elevation };
}
