import { RULESETS } from "../../src/rules/rulesets.ts";
import { expect, test } from "./support/table.ts";
import { fieldsOf, typeThrough } from "./support/walk.ts";

const DELAY = 25;

/** Fields that are worked out from others, or that a type stores and has no use for. */
const NOT_TYPED = {
  // A character's money goes through the ledger.
  character: ["hp.max", "money"],
  mook: ["hp.max"],
  xyberZone: ["notes"],
  menaceZone: ["notes"],
};

test.use({ settings: { "flatline.rulesets": RULESETS.map(({ id }) => id) } });

test("every field of every sheet stores what is typed, through pauses and a slow network", async ({
  table,
  gm,
}) => {
  test.slow();
  const { page } = gm;
  const keyboard = await page.context().newCDPSession(page);
  const subjects = RULESETS.flatMap(({ actors, items }) => [
    ...Object.entries(actors).map(([type, shape]) => ({ kind: "Actor", type, shape })),
    ...Object.entries(items).map(([type, shape]) => ({ kind: "Item", type, shape })),
  ]);
  const uuids = await page.evaluate(
    (all) =>
      Promise.all(all.map(async ([kind, type]) => (await window[kind].create({ name: type, type })).uuid)),
    subjects.map(({ kind, type }) => [kind, type]),
  );
  table.setDelay(DELAY);

  const walked = [];
  for (const [i, { type, shape }] of subjects.entries()) {
    const uuid = uuids[i];
    const wanted = fieldsOf(shape).filter(([path]) => !NOT_TYPED[type]?.includes(path));
    if (wanted.length === 0) continue;
    const fields = {
      name: {},
      ...Object.fromEntries(wanted.map(([path, { min, max }]) => [path, { min, max }])),
    };
    const walk = { fields, typed: {}, pause: 2 * DELAY };
    const id = await page.evaluate(
      async (uuid) => (await (await fromUuid(uuid)).sheet.render({ force: true })).id,
      uuid,
    );
    const sheet = page.locator(`[id="${id}"]`);

    for (const edit of await sheet.locator("[data-action=toggleEditing]").all()) {
      await edit.press("Enter");
      await sheet.locator("input.fl-name").waitFor();
    }
    await typeThrough(sheet, keyboard, walk);
    for (const tab of (await sheet.locator(".fl-tabs button").all()).slice(1)) {
      await tab.press("Enter");
      await expect(tab).toHaveAttribute("aria-current", "page");
      await typeThrough(sheet, keyboard, walk);
    }
    await gm.closeWindows();
    expect
      .soft(
        Object.keys(fields).filter((path) => !(path in walk.typed)),
        `${type}: on no page`,
      )
      .toEqual([]);
    walked.push({ type, uuid, typed: walk.typed });
  }

  const differences = async () => {
    const sources = await page.evaluate(
      (uuids) => Promise.all(uuids.map(async (uuid) => (await fromUuid(uuid)).toObject())),
      walked.map(({ uuid }) => uuid),
    );
    return walked.flatMap(({ type, typed }, i) =>
      Object.entries(typed).flatMap(([path, value]) => {
        const stored =
          path === "name"
            ? sources[i].name
            : path.split(".").reduce((data, key) => data?.[key], sources[i].system);
        return stored === value ? [] : `${type} ${path}: typed ${value}, stored ${stored}`;
      }),
    );
  };
  await expect.poll(differences).toEqual([]);
});
