import type { Order } from "../rules/core/order.ts";

/**
 * Users leave a token targeted while they reload or run. Such a target must not head the card, nor make a hidden
 * fighter's card public, so this notes whether the rules look at the targets at all.
 *
 * @returns The order to play, and a function that gives the order to keep once it has been played to its end.
 */
export function watchTargets(order: Order): { watched: Order; asUsed: () => Order } {
  let isUsed = false;
  return {
    watched: {
      ...order,
      get targets(): Order["targets"] {
        isUsed = true;
        return order.targets;
      },
    },
    asUsed: () => (isUsed ? order : { ...order, targets: [] }),
  };
}
