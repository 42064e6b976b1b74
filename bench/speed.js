// npm run bench -- [row…]
import { availableParallelism, cpus, loadavg } from 'node:os';
import { footprint } from './speed/footprint.js';
import { battles, rounds } from './speed/growth.js';
import { order } from './speed/orders.js';
import { postgres } from './speed/postgres.js';
import { batch, graphql, rest, roll } from './speed/rolls.js';

const ROWS = { roll, rest, graphql, batch, order, rounds, battles, footprint, postgres };

const asked = process.argv.slice(2);
const unknown = asked.find((name) => !Object.hasOwn(ROWS, name));
if (unknown) {
  console.error(`There is no row "${unknown}". The rows are ${Object.keys(ROWS).join(', ')}.`);
  process.exit(2);
}

// Exiting, unlike dying of the signal, stops the servers and removes their stores.
for (const signal of ['SIGINT', 'SIGTERM']) process.once(signal, () => process.exit(1));

const machine = `${availableParallelism()} cores of ${cpus()[0].model}`;
console.log(`Node.js ${process.version}, ${machine}, load average ${loadavg()[0].toFixed(1)}`);
for (const name of asked.length > 0 ? asked : Object.keys(ROWS)) {
  console.log(`\n${name}`);
  await ROWS[name]();
}
