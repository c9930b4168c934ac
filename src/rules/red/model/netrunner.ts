import { count, flag, group, list, optionalInteger, plainText } from "../../core/shape.ts";
import { VIRUS_CHANGES } from "./net.ts";

const INTERNAL = { internal: true };
const IDS = list(plainText());

/** What netrunning leaves on a person. */
export const NETRUNNER = {
  /** Whether to be asked about Luck before each defence in the NET. */
  netLuck: flag(false, INTERNAL),
  run: group(
    {
      architecture: plainText(),
      floor: plainText(),
      deck: plainText(),
      /** The scene on which reach is measured. There is none without a map, or when the GM has waived reach. */
      scene: plainText(),
      /** With no Virtuality, the body counts as unconscious. */
      blind: flag(),
      /** The ICE met, in order. */
      met: list(group({ holder: plainText(), item: plainText() })),
      /** A failed check can be tried again only with a higher bonus. */
      failed: list(group({ check: plainText(), bonus: optionalInteger() })),
      /** The last Round of a pin in a combat, or its end in real milliseconds outside one. */
      pinned: group({ fight: plainText(), until: count() }),
      virus: group({
        dv: count(),
        actions: count(),
        paid: count(),
        changes: VIRUS_CHANGES,
        target: plainText(),
        note: plainText(),
      }),
    },
    INTERNAL,
  ),
  /** `slowed` has a Round's stamp for each NET Action lost in it. */
  netTurn: group({ stamp: plainText(), actions: count(), slid: flag(), slowed: IDS }, INTERNAL),
  /** What a runner has learned of each architecture, which is kept between runs. */
  netMaps: list(group({ architecture: plainText(), seen: IDS, identified: IDS, traced: IDS }), INTERNAL),
  netFiles: list(
    group({
      id: plainText(),
      label: plainText(),
      dv: count(),
      contents: plainText(),
      identified: flag(),
    }),
    INTERNAL,
  ),
};

export type VirusWork = (typeof NETRUNNER.run.initial)["virus"];
