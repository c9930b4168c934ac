import type { TokenDocument } from "../documents/token.ts";
import { inputRow, prompt, selectRow } from "./prompt.ts";

const DISPOSITIONS = { 1: "Friendly", 0: "Neutral", [-1]: "Hostile" };

/** The few settings of Foundry's token window that the rules read. */
export async function configureToken(token: TokenDocument): Promise<void> {
  const answer = await prompt(
    `Configure ${token.name}`,
    inputRow("Name", "name", token.name),
    selectRow("Disposition", "disposition", DISPOSITIONS, String(token.disposition)),
    inputRow("Elevation", "elevation", token.elevation),
    inputRow("Width in squares", "width", token.width),
    inputRow("Height in squares", "height", token.height),
    inputRow("Link actor data", "actorLink", token.actorLink),
    inputRow("Sight", "sight", token.sight.enabled === true),
  );
  if (answer)
    await token.update({
      ...answer,
      actorLink: "actorLink" in answer,
      sight: { enabled: "sight" in answer },
    });
}

/** Pastes a copy beside a token. As in Foundry, it has the same name, and an unlinked one has the same wounds. */
export async function copyToken(token: TokenDocument): Promise<void> {
  const scene = token.parent;
  if (!scene) return;
  const step = token.width * scene.grid.size;
  const x = token.x + 2 * step > scene.dimensions.width ? token.x - step : token.x + step;
  await scene.createEmbeddedDocuments("Token", [{ ...token.toObject(), x, _movementHistory: [] }]);
}
