import type { Ruleset } from "../../rules/core/ruleset.ts";
import { text, type Word } from "../../rules/core/text.ts";
import { RULESETS } from "../../rules/on-demand.ts";
import { ownPacks } from "../welcome/samples.ts";
import { Scratch } from "../welcome/scratch.ts";
import { checkAttack } from "./attack-check.ts";
import { fail, findingOf, type Finding } from "./finding.ts";
import { clearLeftovers } from "./leftovers.ts";
import { checkEffects, checkInterface, checkMap, checkTokens, checkTracker } from "./platform-checks.ts";
import { checkSheets } from "./sheet-check.ts";

export { reportOf } from "./finding.ts";

type Check = (ruleset: Ruleset, scratch: Scratch) => Promise<Word>;

const PLATFORM_CHECKS = { tokens: checkTokens, map: checkMap, effects: checkEffects, tracker: checkTracker };

/** Runs every check, for rulesets that are switched off too. One that fails does not stop the next. */
export async function* runChecks(): AsyncGenerator<Finding> {
  yield findingOf(text("selfCheck.check.leftovers"), async () =>
    text("selfCheck.saw.leftovers", { count: await clearLeftovers() }),
  );
  yield findingOf(text("selfCheck.check.packs"), checkPacks);
  yield findingOf(text("selfCheck.check.interface"), checkInterface);
  for (const red of RULESETS.slice(0, 1)) {
    for (const [name, check] of Object.entries(PLATFORM_CHECKS))
      yield* withScratch(text(`selfCheck.check.${name}`), check, red);
  }
  for (const ruleset of RULESETS) {
    const game = text(`${ruleset.id}.name`);
    yield* withScratch(text("selfCheck.check.sheets", { game }), checkSheets, ruleset);
    yield* withScratch(text("selfCheck.check.attack", { game }), checkAttack, ruleset);
  }
}

/** Cleans up however the check ends. A clean-up is reported only if it fails. */
async function* withScratch(name: Word, check: Check, ruleset: Ruleset): AsyncGenerator<Finding> {
  const scratch = new Scratch();
  const finding = await findingOf(name, () => check(ruleset, scratch));
  const cleanUp = await findingOf(text("selfCheck.check.cleanUp", { name }), async () => {
    await clearLeftovers();
    return "";
  });
  yield finding;
  if (!cleanUp.passed) yield cleanUp;
}

/** A document that Foundry finds invalid is in a pack's index, but not among its documents. */
async function checkPacks(): Promise<Word> {
  const packs = ownPacks();
  let documents = 0;
  for (const pack of packs) {
    const [listed, loaded] = [(await pack.getIndex()).size, (await pack.getDocuments()).length];
    if (loaded === 0 || loaded < listed)
      fail(text("selfCheck.fault.pack", { pack: pack.title, loaded, listed }));
    documents += loaded;
  }
  if (documents === 0) fail(text("selfCheck.fault.noPacks"));
  return text("selfCheck.saw.packs", { packs: packs.length, documents });
}
