import { guideId, GUIDES_PACK } from "../../foundry/guide-address.ts";
import { warn } from "../../foundry/words.ts";
import { text } from "../../rules/core/text.ts";

/** Opens a ruleset's playing guide and rulings. A GM may have hidden the compendium from players. */
export async function openGuide(ruleset: string): Promise<void> {
  const pack = game.packs.get(`${game.system.id}.${GUIDES_PACK}`);
  const sheet = pack?.visible ? (await pack.getDocument(guideId(ruleset)))?.sheet : undefined;
  if (sheet instanceof foundry.applications.api.ApplicationV2) await sheet.render({ force: true });
  else warn(text("guide.hidden"));
}
