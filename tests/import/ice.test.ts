import { expect, test } from "vitest";
import { read } from "../../src/import/read.ts";
import { say } from "../../tools/cli/wording.ts";
import { context, one } from "./support.ts";

const itemsIn = (source) => read(source, context).others.map(({ document }) => document);
const EFFECT = "Bites for 3d6 damage direct to a Netrunner's brain.";

test.each([
  `Lamprey\nPER 5 SPD 3 ATK 7 DEF 1 REZ 18\nEffect: ${EFFECT}`,
  `Lamprey: PER 5, SPD 3, ATK 7, DEF 1, REZ 18. ${EFFECT}`,
  `Name: Lamprey\r\nClass: Anti-Personnel Black ICE\r\nPer: 5\r\nSpd: 3\r\nAtk: 7\r\nDef: 1\r\nRez: 18\r\nEffect: ${EFFECT}`,
  `Lamprey (Anti-Personnel Black ICE)\nPER SPD ATK DEF REZ\n5 3 7 1 18\n${EFFECT}`,
  `Name Class PER SPD ATK DEF REZ Effect\nLamprey Anti-Personnel Black ICE 5 3 7 1 18 Bites for\n3d6 damage.`,
  `Name,REZ,PER,SPD,ATK,DEF,Effect\nLamprey,18,5,3,7,1,"${EFFECT}"`,
  `Effect;ATK;DEF;Name;REZ;PER;SPD\n \n"Bites,\nfor 3d6";7.0;1;Lamprey;18;5;3\nTotal;7;1;Total;18;5;3`,
  `## Lamprey\n\n| PER | SPD | ATK | DEF | REZ |\n|---|---|---|---|---|\n| 5 | 3 | 7 | 1 | 18 |\n\n**Effect:** ${EFFECT}`,
  `### Lamprey\n\n- **PER:** 5 · **SPD:** 3\n- **ATK:** 7 · **DEF:** 1 · **REZ:** 18\n- **Effect:** ${EFFECT}`,
])("a block of Black ICE becomes an item: %j", (block) => {
  const { others, fighters, remarks } = read(block, context);
  expect([fighters, remarks]).toEqual([[], []]);
  expect(others.map(({ document }) => document)).toMatchObject([
    {
      name: "Lamprey",
      type: "blackIce",
      system: {
        per: 5,
        spd: 3,
        atk: 7,
        def: 1,
        rez: { value: 18, max: 18 },
        netEffects: [{ kind: "brain", amount: "3d6" }],
      },
    },
  ]);
  expect(others[0].remarks.map(say)).toEqual([expect.stringContaining("its effect is only 3d6 damage")]);
});

test("a stock name gives the effect, stated numbers win, and the pack's ICE is not replaced", () => {
  const [hound, killer] = itemsIn(
    "Hellhound\nPER 6 SPD 6 ATK 9 DEF 2 REZ 20\nCost: 1,500eb\nKiller 2\nPER 4 SPD 8 ATK 6 DEF 2 REZ 20",
  );
  expect(hound.system).toMatchObject({
    key: "",
    atk: 9,
    cost: 1500,
    netEffects: [{ amount: "2d6" }, { kind: "ignite" }],
  });
  expect(killer).toMatchObject({ name: "Killer 2", system: { programClass: "antiProgram" } });
});

test("a Demon is read too", () => {
  expect(itemsIn("Harbourmaster\nREZ 22, Interface 5, NET Actions 3, Combat Number 13")).toMatchObject([
    { type: "demon", system: { rez: { max: 22 }, interface: 5, netActions: 3, combatNumber: 13 } },
  ]);
});

test.each([
  "\n\nHellhound\nPER 6 SPD 6 ATK 6 DEF 2 REZ 20\nEffect: 2d6 damage\n",
  "\nWisp: PER 4, SPD 4, ATK 4, DEF 2, REZ 15\n",
])("ICE between two NPCs adds nothing to either: %j", (block) => {
  const [above, below] = ["Goon\nHP 30\nSkills: Handgun 10, Perception 8", "Boss\nHP 45, SMG"];
  const { fighters, others } = read(above + block + below, context);
  expect(fighters.map(({ fighter }) => fighter.system)).toEqual([one(above).system, one(below).system]);
  expect(others).toHaveLength(1);
});

test("a figure that is not a number is listed, and moves no other", () => {
  const [{ document, remarks }] = read("Name,PER,SPD,ATK,DEF,REZ\nLamprey,N/A,3,7,1,18", context).others;
  expect(document).toMatchObject({ name: "Lamprey", system: { per: 0, spd: 3, atk: 7 } });
  expect(say(remarks[0])).toContain("does not state PER");
});
