import { drawOrder, Effort } from '../../dist/rules/battle/commander.js';
import { nextPhase, phaseOf } from '../../dist/rules/battle/round.js';
import { stream } from '../../dist/rules/dice/seeded.js';
import { report } from '../report.js';
import { timed } from '../support/timed.js';
import {
  afterTactics,
  army,
  EXALTED,
  fight,
  OPENQUEST,
  OTHER_RULES,
  virtuesOf,
} from './battles.js';

const { ruleset, commander } = EXALTED;

const MOST_MEN = 100_000_000;
const MOST_DICE = { bonusDice: 50, commander: { virtues: virtuesOf(10) } };
/** All tens on 130 dice, and 50 bonus successes. */
const MOST_SUCCESSES = 310;
const BATTLE_SECONDS = 10;

/** The time that the first army's master takes over a round's orders. Its enemy's is not counted. */
function roundTime(opening) {
  const choose = stream('speed', 'choice');
  const think = (state) =>
    timed(() => commander.order(state, state.armies[0], choose, new Effort(Infinity)));
  let total = think({ ...opening, phase: 'tactics' }).milliseconds;
  let state = opening;
  while (state.phase !== 'casualty') {
    const { result, milliseconds } = think(state);
    total += milliseconds;
    const orders = [result, drawOrder(commander.advise(state, state.armies[1]), choose)];
    const moves = state.armies.map((one, index) => ({ army: one, order: orders[index] }));
    state = nextPhase(ruleset, phaseOf(ruleset, state).resolve(state, moves));
  }
  return total;
}

function roundTimes(successes, wits, more = {}) {
  return [50, 200, 1000, MOST_MEN].flatMap((men) =>
    [{}, OTHER_RULES].map((houseRules) => {
      const armies = ['a', 'b'].map((key) => army(key, men, wits, { doctrine: 'master', ...more }));
      return roundTime(afterTactics(armies, [successes, successes], houseRules));
    }),
  );
}

function reportRounds(what, target, times) {
  const [mean, worst] = [times.reduce((a, b) => a + b) / times.length, Math.max(...times)];
  const measured = `${mean.toFixed(1)} ms, worst ${worst.toFixed(1)}`;
  report(what, `under ${target} ms`, measured, worst < target);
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

export function speed() {
  // This runs first, so that nothing is warm or cached.
  const atLimits = [MOST_SUCCESSES, 120].flatMap((successes) =>
    roundTimes(successes, 20, MOST_DICE),
  );
  for (const [successes, target] of Object.entries({ 10: 10, 20: 100, 30: 500 })) {
    const times = () => [6, 10, 20].flatMap((wits) => roundTimes(Number(successes), wits));
    // A first pass fills the caches, as a battle's first round does.
    times();
    reportRounds(`a round at ${successes} successes a side`, target, times());
  }
  reportRounds('a round at the limits, channels weighed, from cold', 2000, atLimits);

  reportBattle('two Exalted masters at the limits, to the end', EXALTED, {
    armies: ['a', 'b'].map((key) => army(key, MOST_MEN, 20, { doctrine: 'master', ...MOST_DICE })),
    houseRules: { explode: 'before_discards', objectiveEndsBattle: false },
  });
  reportBattle('32 OpenQuest masters, to the end', OPENQUEST, endlessMelee());
}
