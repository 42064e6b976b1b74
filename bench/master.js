// How fast and how well the masters play. Run `npm run build` first.
import { cpus } from 'node:os';
import { Argument, InvalidArgumentError, program } from 'commander';
import { bestResponse } from './master/best-response.js';
import { party } from './master/party.js';
import { pitched } from './master/pitched.js';
import { channelling, openquest, scores } from './master/scores.js';
import { speed } from './master/speed.js';
import { wholeBattle } from './master/whole-battle.js';
import { worth } from './master/worth.js';

const SECTIONS = {
  speed,
  pitched,
  worth,
  party,
  'whole-battle': wholeBattle,
  'best-response': bestResponse,
  channelling,
  scores,
  openquest,
};
const NAMES = Object.keys(SECTIONS);

function count(text) {
  if (!/^[1-9]\d*$/.test(text)) throw new InvalidArgumentError('Give a whole number, 1 or more.');
  return Number(text);
}

program
  .name('npm run bench:master --')
  .addArgument(
    new Argument('[sections...]', 'what to measure').choices(NAMES).default(NAMES, 'all'),
  )
  .option(
    '--battles <count>',
    'battles for each score; few may miss a target by chance',
    count,
    1000,
  )
  .action((sections, { battles }) => {
    console.log(`Node ${process.version}, ${cpus()[0]?.model}.`);
    console.log(
      `Times are CPU time. A score is wins plus half the draws, % of ${battles} battles.\n`,
    );
    for (const name of sections) SECTIONS[name](battles);
  })
  .parse();
