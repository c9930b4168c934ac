import type { Order } from "../../core/order.ts";

/** An order with what only the rules add: that it fires a held Action, or that the GM let it past cover. */
export type RedOrder = Order & { readonly held?: boolean; readonly pastCover?: boolean };
