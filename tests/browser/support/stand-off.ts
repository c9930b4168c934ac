/** A Heavy Pistol's hit for 15, which puts 4 through SP 11. */
export const HIT = "d10:5 d6:5,5,5";

/** Gives a token's actor items from the packs, by name. */
export function equip(gm, token, names) {
  return gm.page.evaluate(
    async ([token, names]) => {
      const packs = game.packs.filter(
        ({ metadata }) => metadata.type === "Item" && metadata.name.startsWith("red-"),
      );
      const stock = (await Promise.all(packs.map((pack) => pack.getDocuments()))).flat();
      const items = names.map((name) => game.items.fromCompendium(stock.find((item) => item.name === name)));
      await canvas.scene.tokens.getName(token).actor.createEmbeddedDocuments("Item", items);
    },
    [token, names],
  );
}

/** Player 1's Ada, with a Heavy Pistol at base 12, 4 m from an unlinked Goon with 40 HP and SP 11. */
export async function standOff(gm) {
  await gm.place({
    type: "character",
    name: "Ada",
    square: [14, 3],
    owner: "player1",
    system: { skills: { handgun: 6 } },
  });
  await gm.place({ type: "mook", name: "Goon", square: [16, 3] });
  await equip(gm, "Ada", ["Heavy Pistol"]);
  await equip(gm, "Goon", ["Light Armorjack (Body)"]);
}

export function armorOn(seat, token) {
  return seat.page.evaluate((token) => {
    const { actor } = canvas.scene.tokens.getName(token);
    return { hp: actor.system.hp.value, sp: actor.stoppingPower("body"), woundState: actor.woundState };
  }, token);
}
