/** The version of what Flatline stores, in a world and on a card. */
export const DATA_FORMAT = 2;
