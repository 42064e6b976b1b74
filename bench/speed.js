import { availableParallelism, cpus, loadavg } from 'node:os';
import { Argument, program } from 'commander';
import { requireFresh } from '../scripts/parts.js';
import { note } from './report.js';
import { campaign } from './speed/campaign.js';
import { footprint } from './speed/footprint.js';
import { battles, rounds } from './speed/growth.js';
import { shorten } from './speed/measure.js';
import { pooled, postgres, sqlite } from './speed/orders.js';
import { rest, roll } from './speed/rolls.js';

const SECTIONS = { postgres, pooled, sqlite, rest, roll, rounds, battles, campaign, footprint };
const PATIENCE_MS = 300_000;

/** Status 1 is kept for a missed limit. Exiting stops the servers and removes their stores. */
function giveUp(reason) {
  console.error(reason);
  process.exit(2);
}
for (const event of ['SIGINT', 'SIGTERM', 'uncaughtException']) process.once(event, giveUp);

program
  .name('npm run bench --')
  .addArgument(new Argument('[section...]', 'all, if none is named').choices(Object.keys(SECTIONS)))
  .option('--short', 'a few cold turns, to see that it works')
  .exitOverride(({ exitCode }) => process.exit(exitCode && 2))
  .parse();

requireFresh(['service']);
if (program.opts().short) shorten();

const machine = `${availableParallelism()} cores of ${cpus()[0].model}`;
console.log(`Node.js ${process.version}, ${machine}, load average ${loadavg()[0].toFixed(1)}`);
for (const name of program.args.length > 0 ? program.args : Object.keys(SECTIONS)) {
  console.log(`\n${name}`);
  const watchdog = setTimeout(giveUp, PATIENCE_MS, `The section "${name}" did not finish.`);
  const started = performance.now();
  await SECTIONS[name]();
  clearTimeout(watchdog);
  note('  this section took', `${((performance.now() - started) / 1000).toFixed(0)} s`);
}
