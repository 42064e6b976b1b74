import { VIRTUES } from '../../dist/rules/exalted/army.js';
import { report } from '../report.js';
import { army, EXALTED, foresee, PITCHED, scoreOf } from './battles.js';

const WITS = 7;
export const MEN = 5000;
const SIZES = [300, MEN, 500_000];

export const percent = (share) => `${Math.round(100 * share)}%`;

/** A pitched duel of masters, but for what the changes to either army say. */
export const duel = (men, first = {}, second = {}) => ({
  armies: [
    army('a', men, WITS, { doctrine: 'master', ...first }),
    army('b', men, WITS, { doctrine: 'master', ...second }),
  ],
  houseRules: PITCHED,
});

/** Each Virtue's share of all that two masters allocate, in the rounds that no rout ends. */
function virtueShares(battles) {
  const spent = new Map(VIRTUES.map((virtue) => [virtue, 0]));
  const strategist = {
    order(state, one, choose, effort) {
      if (state.phase === 'objective') {
        const { valor, conviction, black, subtract, temperance } = one.allocation;
        const split = { valor, conviction, compassion: black + subtract, temperance };
        for (const virtue of VIRTUES) spent.set(virtue, spent.get(virtue) + split[virtue]);
      }
      return EXALTED.strategist.order(state, one, choose, effort);
    },
  };
  foresee({ ...EXALTED, strategist }, duel(MEN), battles, 'virtues');
  const all = [...spent.values()].reduce((a, b) => a + b);
  return [...spent].map(([virtue, successes]) => [virtue, successes / all]);
}

export function pitched(battles) {
  for (const doctrine of ['valor', 'conviction', 'compassion', 'balanced']) {
    for (const men of SIZES) {
      const setup = duel(men, {}, { doctrine });
      const { mean, margin } = scoreOf([foresee(EXALTED, setup, battles, `${doctrine}/${men}`)]);
      const measured = `${mean.toFixed(1)} ± ${margin.toFixed(1)}`;
      report(`pitched, against ${doctrine}, ${men} men`, 'at least 60', measured, mean >= 60);
    }
  }
  for (const men of SIZES) {
    const { meanRounds, draw } = foresee(EXALTED, duel(men), battles, `masters/${men}`);
    const lasts = meanRounds >= 3 && meanRounds <= 6;
    report(`two masters' rounds, ${men} men`, '3 to 6', meanRounds.toFixed(1), lasts);
    report(`two masters' draws, ${men} men`, 'under 15%', percent(draw), draw < 0.15);
  }
  for (const [virtue, share] of virtueShares(battles / 2)) {
    report(
      `two masters' successes put into ${virtue}`,
      'at least 5%',
      percent(share),
      share >= 0.05,
    );
  }
}
