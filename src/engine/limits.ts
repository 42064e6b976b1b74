export const MAX_BODY_BYTES = 256 * 1024;

/** How many faults one error lists. */
export const MAX_FAULTS = 20;

/** The largest `Int` of GraphQL, and `integer` of PostgreSQL. */
export const MAX_INT = 2 ** 31 - 1;
