import { Exchange } from "../../src/referee/exchange.ts";
import { inWritingOrder } from "../../src/rules/core/engine/changes.ts";

/** Virtual time: timers run in order, as fast as the promises between them settle. */
class Clock {
  now = 0;
  #timers = [];

  wait(milliseconds) {
    return new Promise((resolve) => {
      const at = this.now + milliseconds;
      const later = this.#timers.findIndex((timer) => timer.at > at);
      this.#timers.splice(later < 0 ? this.#timers.length : later, 0, { at, resolve });
    });
  }

  async runOut() {
    for (;;) {
      await new Promise(setImmediate);
      const timer = this.#timers.shift();
      if (!timer) return;
      this.now = timer.at;
      timer.resolve();
    }
  }
}

const NEVER = new Promise(() => {});

/**
 * Browser tabs around one world. Messages and writes take `delay()` milliseconds, each document is written on
 * its own, and a tab can be made to die after any one of its writes.
 */
export class Network {
  clock = new Clock();
  tabs = [];
  errors = [];
  seat = null;

  constructor(world, { delay = () => 20, copies = () => 1 } = {}) {
    Object.assign(this, { world, delay, copies });
  }

  open(user) {
    const tab = { user, alive: true, writes: 0, diesAfter: Infinity };
    const wait = (milliseconds) => this.clock.wait(milliseconds).then(() => (tab.alive ? undefined : NEVER));
    // A write that has left the tab lands, whether or not the tab lives to hear of it.
    const writing =
      (write) =>
      async (...args) => {
        if (!tab.alive) await NEVER;
        await this.clock.wait(this.delay());
        await write(...args);
        if (++tab.writes >= tab.diesAfter) tab.alive = false;
        await wait(this.delay());
      };
    const { world } = this;
    const writeOne = writing((change) => world.write([change]));

    tab.exchange = new Exchange(
      {
        ...world,
        now: () => this.clock.now,
        save: writing(world.save),
        savePassed: writing(world.savePassed),
        async write(changes) {
          for (const change of inWritingOrder(changes)) await writeOne(change);
        },
      },
      {
        user,
        wait,
        emit: (message) => tab.alive && this.#broadcast(tab, message),
        gmIsConnected: () => this.tabs.some((each) => each.alive && world.isGm(each.user)),
        holdsSeat: () => this.seat === tab,
        claimSeat: writing(() => {
          this.seat = tab;
          for (const each of this.tabs) each.exchange.seatChanged();
        }),
        report: (error) => this.errors.push(error),
      },
    );
    this.tabs.push(tab);
    if (world.isGm(user)) void tab.exchange.takeSeat();
    return tab;
  }

  #broadcast(from, message) {
    const json = JSON.stringify(message);
    for (const tab of this.tabs.filter((each) => each !== from)) {
      for (let copy = this.copies(); copy > 0; copy--) {
        void this.clock
          .wait(this.delay())
          .then(() => tab.alive && tab.exchange.receive(JSON.parse(json), from.user));
      }
    }
  }
}
