import { drawOrder, Effort } from '../../dist/rules/battle/strategist.js';
import { nextPhase, phaseOf } from '../../dist/rules/battle/round.js';
import { stream } from '../../dist/rules/dice/seeded.js';
import { report } from '../report.js';
import { timed } from '../support/timed.js';
import {
  afterTactics,
  army,
  EXALTED,
  fight,
  foresee,
  OPENQUEST,
  OTHER_RULES,
  PITCHED,
  virtuesOf,
} from './battles.js';
import { duel, MEN } from './pitched.js';

const { ruleset, strategist } = EXALTED;

const MOST_MEN = 100_000_000;
const MOST_DICE = { bonusDice: 50, commander: { virtues: virtuesOf(10) } };
/** All tens on 130 dice, and 50 bonus successes. */
const MOST_SUCCESSES = 310;
const BATTLE_SECONDS = 10;

/** The time of each order that the first army's master gives in a round. */
function orderTimes(opening) {
  const choose = stream('speed', 'choice');
  const think = (state) =>
    timed(() => strategist.order(state, state.armies[0], choose, new Effort(Infinity)));
  const times = [think({ ...opening, phase: 'tactics' }).milliseconds];
  let state = opening;
  while (state.phase !== 'casualty') {
    const { result, milliseconds } = think(state);
    times.push(milliseconds);
    const orders = [result, drawOrder(strategist.advise(state, state.armies[1]), choose)];
    const moves = state.armies.map((one, index) => ({ army: one, order: orders[index] }));
    state = nextPhase(ruleset, phaseOf(ruleset, state).resolve(state, moves));
  }
  return times;
}

/** The slowest order of a round, in each of a dozen battles. */
function slowestOrders(successes, wits, more = {}) {
  return [50, 200, 1000, MOST_MEN].flatMap((men) =>
    [{}, OTHER_RULES, PITCHED].map((houseRules) => {
      const armies = ['a', 'b'].map((key) => army(key, men, wits, { doctrine: 'master', ...more }));
      return Math.max(...orderTimes(afterTactics(armies, [successes, successes], houseRules)));
    }),
  );
}

function reportOrders(what, target, times) {
  const [mean, worst] = [times.reduce((a, b) => a + b) / times.length, Math.max(...times)];
  const measured = `${mean.toFixed(1)} ms, worst ${worst.toFixed(1)}`;
  report(what, `under ${target} ms`, measured, worst < target);
}

function forecastRate(setup, battles) {
  const { milliseconds } = timed(() => foresee(EXALTED, setup, battles, 'speed'));
  return Math.round((1000 * battles) / milliseconds);
}

function reportBattle(what, game, setup) {
  const { result, milliseconds } = timed(() => fight(game, setup, 'limits'));
  const measured = `${(milliseconds / 1000).toFixed(1)} s, ${result.round} rounds`;
  report(what, `under ${BATTLE_SECONDS} s`, measured, milliseconds < BATTLE_SECONDS * 1000);
}

/** Nobody succeeds and no failure loses, so all 32 armies weigh 31 targets for 200 rounds. */
function endlessMelee() {
  const armies = Array.from({ length: 32 }, (_, index) => ({
    key: `army-${index}`,
    doctrine: 'master',
    strength: MOST_MEN - index,
    fortifications: true,
    specialForces: Array.from({ length: 20 }, (_, kind) => `force ${kind}`),
    commander: { tactics: index, influence: 500 },
  }));
  return { armies, houseRules: { bothFail: 'indecisive' } };
}

function meleeOrders() {
  const state = OPENQUEST.ruleset.start(endlessMelee());
  return state.armies.map(
    (one) => timed(() => OPENQUEST.strategist.advise(state, one)).milliseconds,
  );
}

export function speed() {
  // A worker's first forecast also pays for compiling, so one comes before any is timed.
  forecastRate(duel(MEN), 1000);
  const rate = forecastRate(duel(MEN), 3000);
  report('two masters, pitched', '1,000 a second', `${rate} a second`, rate >= 1000);

  const usual = () => [6, 10, 20].flatMap((wits) => slowestOrders(10, wits));
  // A first pass fills the caches, as a battle's first round does.
  usual();
  reportOrders('an order at 10 successes a side', 10, usual());
  const atLimits = [MOST_SUCCESSES, 120, 35].flatMap((successes) =>
    slowestOrders(successes, 20, MOST_DICE),
  );
  reportOrders('an order at the limits, with nothing cached for it', 100, atLimits);
  reportOrders('an order among 32 OpenQuest armies', 100, meleeOrders());

  reportBattle('two Exalted masters at the limits, to the end', EXALTED, {
    armies: ['a', 'b'].map((key) => army(key, MOST_MEN, 20, { doctrine: 'master', ...MOST_DICE })),
    houseRules: { explode: 'before_discards', objectiveEndsBattle: false },
  });
  reportBattle('32 OpenQuest masters, to the end', OPENQUEST, endlessMelee());
}
