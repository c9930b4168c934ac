import { ofType } from "../../../rules/core/fighter.ts";
import { text } from "../../../rules/core/text.ts";
import {
  deckOf,
  installedIn,
  isSlotted,
  reachOf,
  slotsOf,
  type Slotted,
} from "../../../rules/red/derive/deck.ts";
import type { Profile } from "../../../rules/red/derive/profile.ts";
import { rankIn } from "../../../rules/red/derive/roles.ts";
import { isPerson, type RedFighter } from "../../../rules/red/model/types.ts";
import type { ButtonView } from "../../offers/buttons.ts";
import type { Link } from "../../sheets/sheet-rules.ts";
import type { RowView, SectionView } from "../../sheets/views.ts";
import type { Kit } from "../person-kit.ts";
import { slottedFacts } from "./facts.ts";

export const DECK_TYPES = ["cyberdeck", "program", "blackIce", "hardware"] as const;

export interface DeckView {
  readonly deck: {
    readonly figures: readonly { readonly label: string; readonly value: number; readonly max?: number }[];
    /** A cell for each thing installed, as wide as its slots, and one for each empty slot. */
    readonly slots: readonly { readonly name: string; readonly img: string; readonly size: number }[];
    readonly problem: string | false;
    readonly actions: readonly ButtonView[];
    readonly sections: readonly SectionView[];
    readonly files: readonly {
      readonly label: string;
      readonly contents: string;
      readonly eyeDee: ButtonView | false;
    }[];
    readonly asksLuck: boolean;
  } | null;
}

export function hasDeckPage({ person }: Profile): boolean {
  return (
    rankIn(person, "netrunner") > 0 ||
    person.items.some((item) => item.type === "cyberdeck" || isSlotted(item))
  );
}

export function deckView(kit: Kit, profile: Profile): DeckView {
  if (!hasDeckPage(profile)) return { deck: null };
  const { person } = profile;
  const deck = deckOf(person);
  const slots = deck && slotsOf(person, deck);
  const installed = installedIn(person, deck);
  const figure = (
    key: string,
    value: number,
    max?: number,
  ): { label: string; value: number; max?: number } => ({ label: kit.say(text(key)), value, max });
  const empty = Array.from({ length: slots ? Math.max(0, slots.all - slots.used) : 0 }, () => ({
    name: "",
    img: "",
    size: 1,
  }));
  const decks = ofType(person.items, "cyberdeck").map((item) =>
    kit.row(item, {
      dimmed: item !== deck,
      facts: [text("red.net.sheet.slots", { count: item.system.slots })],
    }),
  );
  const section = (type: (typeof DECK_TYPES)[number], rows: readonly RowView[]): SectionView => ({
    type,
    title: kit.say(text(`red.net.sheet.${type}`)),
    rows,
  });
  const rowsOf = (type: Slotted["type"]): RowView[] =>
    ofType(person.items, type).map((item) => slottedRow(kit, item, installed.includes(item)));

  return {
    deck: {
      figures: [
        figure("red.field.interface", rankIn(person, "netrunner")),
        ...(deck && slots
          ? [
              figure("red.field.slots", slots.used, slots.all),
              figure("red.field.reach", reachOf(person, deck)),
            ]
          : []),
      ],
      slots: [...installed.map(({ name, img, system }) => ({ name, img, size: system.size })), ...empty],
      problem:
        !slots?.fits &&
        kit.say(deck ? text("red.net.refuse.overfull", { item: deck.name }) : text("red.net.sheet.noDeck")),
      actions: kit.buttons(({ action }) =>
        ["jackIn", "scanner", "restoreBackup", "crackLock"].includes(action),
      ),
      sections: [
        section("cyberdeck", decks),
        ...(["program", "blackIce", "hardware"] as const).map((type) => section(type, rowsOf(type))),
      ],
      files: person.system.netFiles.map(({ id, label, contents, identified }) => ({
        label,
        contents: identified ? contents : kit.say(text("red.net.unidentified")),
        eyeDee:
          !identified &&
          kit.actor.isOwner &&
          kit.button({
            action: "eyeDee",
            group: "item",
            label: text("red.action.eyeDee"),
            targets: [],
            choices: { file: id },
          }),
      })),
      asksLuck: person.system.netLuck,
    },
  };
}

function slottedRow(kit: Kit, item: Slotted, isInstalled: boolean): RowView {
  const isKept = item.type === "program" && item.system.backedUp;
  const isOn = item.type !== "hardware" && item.system.on;
  const state = isKept ? "backedUp" : isOn ? (item.system.rez.value > 0 ? "rezzed" : "derezzed") : null;
  const label = text(`red.net.state.${isInstalled ? (state ?? "installed") : "spare"}`);
  return kit.row(item, {
    facts: slottedFacts(item),
    dimmed: !isInstalled,
    badge: (!isInstalled || !!state) && { label, tone: state === "rezzed" ? "good" : "plain" },
  });
}

/** Among a runner's actions, on the sheet and the HUD. */
export function runLinks(fighter: RedFighter): Link[] {
  const isIn = isPerson(fighter) && fighter.system.run.architecture !== "";
  return isIn ? [{ window: "run", label: text("red.net.openPanel"), glyph: "network-wired" }] : [];
}
