/**
 * What lies beyond Jest's sandbox, and lasts for all the files that a worker runs. The service is
 * loaded there, since Nest takes seconds to load, so its built-ins and libraries are these.
 */
export const { outside } = globalThis;

/** A module of the last build, such as `storage/database.js`. */
export const built = (path) => outside.import(new URL(`../../dist/${path}`, import.meta.url).href);
