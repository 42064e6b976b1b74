import { readFileSync } from 'node:fs';

const STEAL_COLUMN = 7;

function ticks() {
  const columns = readFileSync('/proc/stat', 'utf8')
    .match(/\d+/g)
    .slice(0, STEAL_COLUMN + 1)
    .map(Number);
  return { stolen: columns[STEAL_COLUMN], all: columns.reduce((sum, count) => sum + count) };
}

/** Returns a way to ask what share of CPU time a virtual machine's host has withheld since. */
export function watchSteal() {
  const before = ticks();
  return () => {
    const now = ticks();
    return (now.stolen - before.stolen) / (now.all - before.all);
  };
}
