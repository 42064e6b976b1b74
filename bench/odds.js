// How fast odds and forecasts are, and what they cost other callers. Run `npm run build` first.
import { cpus } from 'node:os';
import { Argument, program } from 'commander';
import { forecast, MAX_TRIALS } from '../dist/rules/battle/forecast.js';
import { deploy } from '../dist/rules/battle/start.js';
import { exaltedStrategist } from '../dist/rules/exalted/doctrine/strategist.js';
import { exaltedHouseRules, EXPLODE } from '../dist/rules/exalted/house-rules.js';
import { casualtyOdds } from '../dist/rules/exalted/odds/casualty.js';
import { objectiveOdds } from '../dist/rules/exalted/odds/objective.js';
import { poolOdds } from '../dist/rules/exalted/odds/pool.js';
import { exalted } from '../dist/rules/exalted/ruleset.js';
import { openQuestStrategist } from '../dist/rules/openquest/doctrine/strategist.js';
import { openQuestHouseRules } from '../dist/rules/openquest/house-rules.js';
import { checkOdds, opposedOdds } from '../dist/rules/openquest/odds/check.js';
import { clashOdds } from '../dist/rules/openquest/odds/clash.js';
import { openQuest } from '../dist/rules/openquest/ruleset.js';
import { mirroredSides, PITCHED, virtuesOf } from './master/battles.js';
import { duel, MEN } from './master/pitched.js';
import { rollsUnderLoad } from './odds/under-load.js';
import { note, report } from './report.js';
import { timed } from './support/timed.js';

const RANKS = { strength: 1000, startingStrength: 1000, enemyStrength: 1000 };
const HOSTS = { strength: 100_000_000, bonusDice: 50, commander: { intelligence: 10, lore: 10 } };

const times = (count, make) => Array.from({ length: count }, (_, index) => make(index));

const tacticians = (more) => ({
  armies: times(2, (index) => ({
    key: `army${index}`,
    strength: 1000,
    commander: { intelligence: 3, lore: 3 },
    ...more,
  })),
});

/** Armies with every list full, which cannot hurt each other and never give up. */
const deadlock = (count, more) => ({
  houseRules: { cornered: 'fights_on' },
  armies: times(count, (index) => ({
    key: `army${index}`,
    strength: 100_000_000,
    fortifications: true,
    canRetreat: false,
    specialForces: times(20, (kind) => `${kind}`.padEnd(100, 'É')),
    commander: { tactics: 0, influence: 0 },
    ...more,
  })),
});

function exact() {
  const atLimits = (what, calls) => {
    const worst = Math.max(...calls.map((call) => timed(call).milliseconds));
    report(what, 'under 100 ms', `${worst.toFixed(1)} ms at worst`, worst < 100);
  };
  // These come first, so that their worst is a first call, before the compiler has warmed to them.
  atLimits('pool odds, 1,000 dice', [() => poolOdds(1000, 50)]);
  atLimits(
    'Casualty odds, 1,000 dice',
    EXPLODE.flatMap((explode) =>
      [999, 900, 500, 0].map((red) => () => {
        casualtyOdds({ red, black: 999 - red, subtract: 0 }, RANKS, exaltedHouseRules({ explode }));
      }),
    ),
  );
  atLimits(
    'objective odds, difficulty 1,000, 200 rounds',
    ['lose_progress', 'no_progress'].flatMap((objectiveBotch) =>
      [1000, 500, 200, 100, 70, 50, 40, 30, 20, 10, 1].map((dice) => () => {
        const houseRules = exaltedHouseRules({ objectiveBotch, overcome: 'exceed' });
        objectiveOdds({ dice, progress: 0, difficulty: 1000 }, 200, houseRules);
      }),
    ),
  );
  const attempt = { skill: 500, modifier: -450 };
  atLimits('check, opposed and clash odds', [
    () => checkOdds(attempt, openQuestHouseRules()),
    () => opposedOdds([attempt, attempt], openQuestHouseRules()),
    () => clashOdds(deadlock(2, { commander: { tactics: 100, influence: 50 } })),
  ]);

  for (const explode of EXPLODE) {
    const houseRules = exaltedHouseRules({ explode });
    const call = () => casualtyOdds({ red: 10, black: 10, subtract: 0 }, RANKS, houseRules);
    const each = timed(() => times(5000, () => call().mean)).milliseconds / 5000;
    const what = `Casualty odds, 10 red, 10 black, ${explode}`;
    report(what, 'under 0.2 ms', `${each.toFixed(3)} ms`, each < 0.2);
  }
}

function timedForecast(ruleset, strategist, setup, trials) {
  const request = { opening: deploy(ruleset, setup), trials, seed: 'bench' };
  const { result, milliseconds } = timed(() => forecast(ruleset, strategist, request));
  const seconds = milliseconds / 1000;
  return { ...result, seconds, rate: Math.round(result.trials / seconds) };
}

/** A forecast under another house rule warms the compiler, and shares no cached roll with the next. */
function masters() {
  const channelling = { commander: { virtues: virtuesOf(3) } };
  const virtuous = duel(MEN, channelling, channelling);
  const armies = mirroredSides(4, 'eight').map((army) => ({ ...army, doctrine: 'master' }));
  for (const [what, ruleset, strategist, setup, otherRule] of [
    [
      'two Exalted masters with Virtues',
      exalted,
      exaltedStrategist,
      virtuous,
      { explode: 'before_discards' },
    ],
    [
      'eight OpenQuest masters',
      openQuest,
      openQuestStrategist,
      { armies },
      { criticals: 'doubles' },
    ],
  ]) {
    const [first, { trials, rate }] = [{ ...PITCHED, ...otherRule }, PITCHED].map((houseRules) =>
      timedForecast(ruleset, strategist, { ...setup, houseRules }, 1000),
    );
    note(`${what}, compiling included`, `${first.rate} a second`);
    const measured = `${rate} a second, ${trials} run`;
    report(`${what}, 1,000 trials`, '1,000 a second', measured, trials === 1000 && rate >= 1000);
  }
}

function forecasts() {
  for (const [what, objective] of [
    ['with objectives', 'Hold the pass'],
    ['without objectives', null],
  ]) {
    const setup = tacticians({ objective });
    const { rate, meanRounds } = timedForecast(exalted, exaltedStrategist, setup, 50_000);
    const rounds = `${meanRounds.toFixed(1)} rounds`;
    report(
      `balanced forecast ${what}, ${rounds}`,
      '10,000 a second',
      `${rate} a second`,
      rate >= 1e4,
    );
  }
}

function budgets() {
  const master = { doctrine: 'master' };
  for (const [what, ruleset, strategist, setup] of [
    ['Exalted masters', exalted, exaltedStrategist, tacticians({ ...master, objective: 'Win' })],
    ['Exalted at the limits', exalted, exaltedStrategist, tacticians(HOSTS)],
    [
      'Exalted masters at the limits',
      exalted,
      exaltedStrategist,
      tacticians({ ...HOSTS, ...master }),
    ],
    ['32 OpenQuest armies', openQuest, openQuestStrategist, deadlock(32)],
    ['32 OpenQuest masters', openQuest, openQuestStrategist, deadlock(32, master)],
  ]) {
    const { trials, seconds } = timedForecast(ruleset, strategist, setup, MAX_TRIALS);
    const measured = `${seconds.toFixed(1)} s, ${trials} trials`;
    report(`a whole work budget: ${what}`, 'under 20 s', measured, seconds < 20);
  }
}

async function underLoad() {
  const { idle, busy, forecasts, battles } = await rollsUnderLoad(20);
  const tell = (what, { p50, p99 }) =>
    report(what, 'p99 under 25 ms', `p99 ${p99.toFixed(1)}, p50 ${p50.toFixed(1)} ms`, p99 < 25);
  tell('rolls on an idle server', idle);
  tell(`rolls beside ${forecasts} forecasts and ${battles} masters' battles`, busy);
}

const SECTIONS = { exact, masters, forecasts, budgets, 'under-load': underLoad };
const NAMES = Object.keys(SECTIONS);

await program
  .name('npm run bench:odds --')
  .addArgument(
    new Argument('[sections...]', 'what to measure').choices(NAMES).default(NAMES, 'all'),
  )
  .action(async (sections) => {
    console.log(`Node ${process.version}, ${cpus()[0]?.model}, ${cpus().length} cores.`);
    console.log('Times are CPU time, but for the latency of rolls.\n');
    for (const name of sections) await SECTIONS[name]();
  })
  .parseAsync();
