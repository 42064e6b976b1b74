import { Argument, Command, Option } from 'commander';
import { spawnService } from './support/service.js';
import { STORES } from './support/stores.js';
import * as commands from './trials/commands.js';
import * as hogs from './trials/hogs.js';
import * as kills from './trials/kills.js';
import * as restarts from './trials/restarts.js';
import * as seals from './trials/seals.js';
import * as streams from './trials/streams.js';
import * as webhooks from './trials/webhooks.js';

/** Each has `sizes`, `run`, and `stores` unless it runs on both. */
const TRIALS = {
  kills,
  seals,
  restarts,
  commands,
  streams,
  updates: streams.updates,
  hogs,
  webhooks,
};

const program = new Command('npm run trials --')
  .description('Tries the built service on throwaway stores, and stops at the first fault.')
  .addArgument(new Argument('[trials...]', 'all by default').choices(Object.keys(TRIALS)))
  .addOption(new Option('--store <store>', 'both by default').choices(Object.keys(STORES)))
  .option('--small', 'short runs; streams and updates, which are timed, run only if named')
  .option('--seed <text>', 'seeds the battles and the choices made in them', '1')
  .parse();
const { store: onlyStore, small, seed } = program.opts();

async function runOn(storeName, trial) {
  const store = await STORES[storeName]();
  const services = [];
  async function serve(environment = {}, nodeFlags = []) {
    const service = await spawnService({ DATABASE_URL: store.url, ...environment }, nodeFlags);
    services.push(service);
    return service;
  }

  try {
    await trial.run({ storeName, store, serve, seed, size: trial.sizes[small ? 'small' : 'full'] });
  } catch (error) {
    const logged = services.flatMap((service) => service.errors);
    for (const line of logged.slice(-5)) console.error(`The service logged ${line}`);
    throw error;
  }
  await Promise.all(services.map((service) => service.stop()));
  store.drop();
}

// Exiting is what stops the services and removes the stores.
for (const signal of ['SIGINT', 'SIGTERM']) process.once(signal, () => process.exit(1));

const byDefault = Object.keys(TRIALS).filter(
  (name) => !(small && ['streams', 'updates'].includes(name)),
);
for (const name of program.args.length > 0 ? program.args : byDefault) {
  const { stores = Object.keys(STORES) } = TRIALS[name];
  for (const storeName of stores.filter((store) => store === (onlyStore ?? store))) {
    console.log(`\n${name} on ${storeName}`);
    await runOn(storeName, TRIALS[name]);
  }
}
