import { note, report } from '../report.js';
import { army, EXALTED, foresee, OPENQUEST, PITCHED } from './battles.js';
import { MEN, percent } from './pitched.js';

const ODDS = [1, 2, 4];

const GAMES = {
  Exalted: [EXALTED, (key, men) => army(key, men, 7)],
  OpenQuest: [
    OPENQUEST,
    (key, strength) => ({ key, strength, commander: { tactics: 60, influence: 60 } }),
  ],
};

/** Where nobody takes a risk, a party has only its one safe deed, which a lone hero does. */
const PARTIES = {
  'no heroes': { heroes: 0 },
  'four heroes, no stakes': { heroes: 4 },
  'perilous, nobody takes a risk': { heroes: 1, stakes: 'perilous' },
  'perilous, three take risks': { heroes: 4, stakes: 'perilous' },
};

/** How often a party's army wins a pitched battle of masters, at 1 to 1, 1 to 2 and 1 to 4. */
export function party(battles) {
  for (const [title, [game, armyOf]] of Object.entries(GAMES)) {
    const even = Object.entries(PARTIES).map(([name, { heroes: count, stakes }]) => {
      const heroes = Array.from({ length: count }, (_, index) => ({ key: `hero${index}` }));
      const wins = ODDS.map((odds) => {
        const armies = [
          { ...armyOf('a', MEN), doctrine: 'master', heroes },
          { ...armyOf('b', odds * MEN), doctrine: 'master' },
        ];
        const setup = { armies, stakes, houseRules: PITCHED };
        return foresee(game, setup, battles, `party/${name}/${odds}`).sides[0].win;
      });
      note(`${title}, ${name}: wins`, wins.map(percent).join(', '));
      return wins[0];
    });
    const [alone, free, safe, daring] = even;
    const rises = alone < safe && safe < daring && daring < free;
    const measured = [alone, safe, daring, free].map(percent).join(', ');
    report(`${title}: no heroes, safe, daring, no stakes`, 'each wins more', measured, rises);
  }
}
