/** Prints one row of a benchmark's table. A missed target fails the run. */
export function report(what, target, measured, met) {
  const verdict = met ? 'ok' : 'MISSED';
  console.log(`${what.padEnd(56)}${target.padEnd(20)}${measured.padEnd(25)} ${verdict}`);
  if (!met) process.exitCode = 1;
}

/** A figure that has no target. */
export function note(what, measured) {
  console.log(`${what.padEnd(76)}${measured}`);
}
