import { expect, test } from "./support/table.ts";
import { standOff } from "./support/stand-off.ts";

test("loot keeps its flags as it changes hands, and Backup comes to the map", async ({ gm }) => {
  await standOff(gm);
  await gm.scriptDice("d6:3,4,2 d10:4 d6:3");
  const seen = await gm.page.evaluate(async () => {
    const ada = canvas.scene.tokens.getName("Ada").actor;
    const items = [{ name: "Old Watch", type: "gear", flags: { world: { engraved: true } } }];
    const crate = await Actor.create({ name: "Crate", type: "container", system: { money: 700 }, items });
    await ada.update({ system: { money: 0, otherRoles: [{ role: "lawman", rank: 4 }] } });
    const replies = [
      await ada.act("loot", { targets: [crate] }),
      await ada.act("install", { targets: [], choices: { goods: ["Cybereye", "Targeting Scope"] } }),
      await ada.act("callBackup", { targets: [] }),
    ];
    const scope = ada.items.getName("Targeting Scope");
    return {
      states: replies.map(({ card }) => game.messages.get(card)?.system.card.state),
      crate: [crate.system.money, crate.items.size],
      flags: ada.items.getName("Old Watch").flags.world,
      money: ada.system.money,
      lost: ada.system.humanityLoss,
      host: ada.items.get(scope.system.implant.host).name,
      officers: canvas.scene.tokens.filter(({ name }) => name.startsWith("Patrol Officer")).length,
    };
  });
  expect(seen).toEqual({
    states: ["applied", "applied", "applied"],
    crate: [0, 0],
    flags: { engraved: true },
    money: 100,
    lost: 9,
    host: "Cybereye",
    officers: 4,
  });
});
