import type { Order } from "../../core/order.ts";

/** An order with what only the rules add. */
export type RedOrder = Order & {
  /** It fires a held Action. */
  readonly held?: boolean;
  /** The GM let it past cover. */
  readonly pastCover?: boolean;
  /** It is a device's, whose operator has paid for it with a NET Action. */
  readonly remote?: boolean;
};
