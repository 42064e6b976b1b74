import { report } from '../report.js';
import {
  army,
  EXALTED,
  foresee,
  mirroredSides,
  OPENQUEST,
  PITCHED,
  scoreOf,
  virtuesOf,
} from './battles.js';

/** Goal scores at 200 men and then 1,000, each with Intelligence + Lore 6 and then 10. */
const GOALS = {
  valor: [67, 79, 100, 100],
  conviction: [72, 89, 51, 52],
  compassion: [69, 73, 100, 100],
  temperance: [95, 100, 100, 100],
  balanced: [72, 85, 94, 98],
  random: [80, 90, 91, 94],
};
const CELLS = [200, 1000].flatMap((men) => [6, 10].map((wits) => ({ men, wits })));
const ALLOWANCE = 3;

const tell = ({ mean, margin }) => `${mean.toFixed(1)} ± ${margin.toFixed(1)}`;

export function channelling(battles) {
  for (const men of [200, 1000]) {
    const armies = [
      army('a', men, 6, { doctrine: 'master', commander: { virtues: virtuesOf(3) } }),
      army('b', men, 6, { doctrine: 'master' }),
    ];
    const score = scoreOf([foresee(EXALTED, { armies }, battles, `channelling/${men}`)]);
    const what = `channelling against never channelling, ${men} men`;
    report(what, 'clearly over 50', tell(score), score.mean - score.margin > 50);
  }
}

export function scores(battles) {
  for (const [doctrine, goals] of Object.entries(GOALS)) {
    CELLS.forEach(({ men, wits }, cell) => {
      const armies = [
        army('a', men, wits, { doctrine: 'master' }),
        army('b', men, wits, { doctrine }),
      ];
      const score = scoreOf([foresee(EXALTED, { armies }, battles, `${doctrine}/${men}/${wits}`)]);
      const what = `against ${doctrine}, ${men} men, Intelligence + Lore ${wits}`;
      const floor = goals[cell] - ALLOWANCE;
      report(what, `at least ${floor}`, tell(score), score.mean >= floor);
    });
  }
}

export function openquest(battles) {
  for (const houseRules of [{ preset: 'as_written' }, PITCHED]) {
    for (const size of [2, 3, 5]) {
      const forecasts = Array.from({ length: battles }, (_, battle) => {
        const seed = `melee/${size}/${battle}`;
        return foresee(OPENQUEST, { armies: mirroredSides(size, seed), houseRules }, 1, seed);
      });
      const score = scoreOf(forecasts);
      const what = `OpenQuest ${houseRules.preset} against balanced, ${size} a side`;
      report(what, 'over 50', tell(score), score.mean > 50);
    }
  }
}
