// Tries every reply to the master's advice, through the game's own phases, with no matrix solver.
import { nextPhase, phaseOf } from '../../dist/rules/battle/round.js';
import { exaltedStrategist } from '../../dist/rules/exalted/doctrine/strategist.js';
import { Prospects } from '../../dist/rules/exalted/doctrine/master/round-game.js';
import { exalted } from '../../dist/rules/exalted/ruleset.js';
import { report } from '../report.js';
import { afterTactics, army, OTHER_RULES, PITCHED } from './battles.js';

function splitOf({ allocation: { valor, conviction, black, subtract }, unallocated }) {
  return { valor, conviction, compassion: black + subtract, temperance: unallocated };
}

/** The most that army number `rebel` can make of the round against a master. */
function bestReply(state, rebel, prospects) {
  const [own, master] = [state.armies[rebel], state.armies[1 - rebel]];
  if (state.phase === 'temperance') return prospects.worth(splitOf(own), splitOf(master));

  const phase = phaseOf(exalted, state);
  const advice = exaltedStrategist.advise(state, master);
  const { min, max } = phase.bounds(state, own);
  let best = -Infinity;
  for (let successes = min; successes <= max; successes++) {
    const reply =
      state.phase === 'compassion'
        ? prospects.survival.against(master.allocation.valor, successes).split
        : { successes };
    let value = 0;
    for (const { order, probability } of advice) {
      const moves = state.armies.map((army) => ({ army, order: army === own ? reply : order }));
      const next = nextPhase(exalted, phase.resolve(state, moves));
      value += probability * bestReply(next, rebel, prospects);
    }
    best = Math.max(best, value);
  }
  return best;
}

/**
 * What the two armies' best replies to a master gain between them. The game's values to the two
 * sides cancel out, so the solver's own idea of that value is never trusted.
 */
function bestResponseGain(state) {
  const [first, second] = state.armies.map((army, index) =>
    bestReply(state, index, new Prospects(state, army)),
  );
  return first + second;
}

/** Each gives the armies for so many successes of the first, and the house rules. */
const FIELDS = [
  () => [[army('a', 200, 6), army('b', 200, 6)], {}],
  () => [[army('a', 1000, 10), army('b', 1000, 10)], {}],
  () => [[army('a', 60, 6), army('b', 5000, 8, { objectiveDice: 5 })], OTHER_RULES],
  () => [[army('a', 4100, 7, { startingStrength: 5000 }), army('b', 3000, 7)], PITCHED],
  (successes) => {
    const owing = { channel: 'compassion', debt: Math.min(3, successes) };
    return [
      [army('a', 300, 7, { ...owing, objectiveDice: 3, progress: 2 }), army('b', 150, 5)],
      {},
    ];
  },
];

export function bestResponse() {
  const gains = [];
  for (const field of FIELDS) {
    for (let a = 0; a <= 10; a++) {
      const [armies, houseRules] = field(a);
      for (let b = 0; b <= 10; b++) {
        gains.push(Math.abs(bestResponseGain(afterTactics(armies, [a, b], houseRules))));
      }
    }
  }
  const worst = Math.max(...gains);
  const what = `best response's gain, worst of ${gains.length} rounds`;
  report(what, 'under 1e-6', worst.toExponential(1), worst < 1e-6);
}
