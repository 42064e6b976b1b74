// A round as the rebel sees it: a list of choices, each a list of the master's answers with their
// chances, each leading to the next list of choices or to the round's rolls.
import { objectiveDiceGained } from '../../../dist/rules/exalted/allocation.js';
import { RoundGame } from '../../../dist/rules/exalted/doctrine/master/round-game.js';
import { rollIndex } from './casualties.js';
import { MOST_SUCCESSES, upTo } from './grid.js';

export const holding = (unallocated, valor = null, conviction = null) => ({
  unallocated,
  channel: null,
  debt: 0,
  allocation: { valor, conviction },
});

function spending({ unallocated, allocation }, virtue, successes) {
  const left = unallocated - successes;
  return virtue === 'valor' ? holding(left, successes) : holding(left, allocation.valor, successes);
}

/** The rebel may split Compassion in any way, and is not held to the master's way. */
function compassionChoices(prospects, rebel, master, mix) {
  const [own, other] = [rebel.allocation, master.allocation];
  const choices = [];
  for (let compassion = 0; compassion <= rebel.unallocated; compassion++) {
    for (let black = 0; black <= compassion; black++) {
      const answers = mix.map(({ successes, probability }) => ({
        probability,
        rebelRoll: rollIndex(other.valor, { black, subtract: compassion - black }),
        masterRoll: rollIndex(
          own.valor,
          prospects.enemySurvival.against(own.valor, successes).split,
        ),
        rebelGain: objectiveDiceGained(own.conviction, master.unallocated - successes),
        masterGain: objectiveDiceGained(other.conviction, rebel.unallocated - compassion),
      }));
      choices.push(answers);
    }
  }
  return choices;
}

export function choicesFrom(prospects, rebel, master, virtue = 'valor') {
  const mix = new RoundGame(prospects, MOST_SUCCESSES).plan(rebel, master, virtue).enemy;
  if (virtue === 'compassion') return compassionChoices(prospects, rebel, master, mix);
  return upTo(rebel.unallocated).map((choice) =>
    mix.map(({ successes, probability }) => ({
      probability,
      choices: choicesFrom(
        prospects,
        spending(rebel, virtue, choice),
        spending(master, virtue, successes),
        virtue === 'valor' ? 'conviction' : 'compassion',
      ),
    })),
  );
}

/** What the best choices are worth, given what each way to the round's rolls is. */
export function bestOf(choices, worth) {
  let best = -Infinity;
  for (const answers of choices) {
    let value = 0;
    for (const answer of answers) {
      value +=
        answer.probability * (answer.choices ? bestOf(answer.choices, worth) : worth(answer));
    }
    best = Math.max(best, value);
  }
  return best;
}
