import { withoutLooseLinks } from "../../src/rules/core/engine/attempt.ts";

/** For each ruleset: what is stranded on a fighter, given a way to look up the other end. */
const STRANDED = {
  red: ({ id, statuses, system: { grapple, seat, run, present = [] } }, find) => [
    run?.architecture && !find(run.architecture)?.system.present.includes(id) && "a netrun",
    present.some((runner) => find(runner)?.system.run.architecture !== id) && "a runner",
    grapple?.holding && find(grapple.holding)?.system.grapple.heldBy !== id && "a hold",
    grapple?.heldBy && find(grapple.heldBy)?.system.grapple.holding !== id && "a holder",
    statuses.includes("grappled") && !grapple.holding && !grapple.heldBy && "the grappled icon",
    seat?.vehicle && (!find(seat.vehicle) || ![id, ""].includes(seat.tether.owner)) && "a seat",
  ],
  xyberpunk: ({ id, system: { captive, heldBy, zone, shooter, aim } }, find) => [
    captive && find(captive)?.system.heldBy !== id && "a hold",
    heldBy && find(heldBy)?.system.captive !== id && "a holder",
    zone?.marker && find(zone.marker)?.system.shooter !== id && "a zone",
    shooter && find(shooter)?.system.zone.marker !== id && "a marker",
    aim?.bonus > 0 && aim.target && !find(aim.target) && "an aim",
  ],
  "combat-flow": ({ id, system: { treatment, taunter } }, find) => [
    treatment.actions > 0 && (!find(treatment.patient) || treatment.tether.owner !== id) && "a treatment",
    taunter && !find(taunter) && "a taunt",
  ],
  redmenace: ({ system: { owner, zone, conditions = [] } }, find) => [
    owner && !find(owner) && "a summons",
    zone?.source && !find(zone.source) && "a zone",
    conditions.some(({ source }) => source && !find(source)) && "a condition",
  ],
  "steel-and-chaos": () => [],
};

const MAP_CHANGES = ["move", "copy", "delete"];

/** No link is stranded where a sheet reads it, and with a GM there, none stays stored after a change to the map. */
export function watchLinks(table) {
  const { arena, world } = table;
  const strandedIn = ({ fighters }) =>
    [...fighters.values()].flatMap((fighter) =>
      STRANDED[arena.ruleset.id](fighter, (id) => fighters.get(id))
        .filter(Boolean)
        .map((link) => `${fighter.id} keeps ${link}`),
    );

  return {
    after(step) {
      let stranded = strandedIn(arena);
      if (stranded.length > 0 && (table.isAway() || !MAP_CHANGES.includes(step.kind)))
        stranded = strandedIn(
          withoutLooseLinks(arena.ruleset, world.situation(arena.ruleset, { fight: "fight" })),
        );
      if (stranded.length > 0) throw new Error(`Links: ${stranded.join(", ")}`);
    },
  };
}
