import type { Stream } from '../../dice/seeded.js';
import { percent } from '../../words.js';
import { type BattleState, isFighting } from '../state.js';
import {
  type Condition,
  conditionAfter,
  type Deed,
  type DeedResult,
  type DeedRules,
  type Hero,
  worthOf,
} from './party.js';
import { heroesOf } from './roster.js';

/** What a forecast takes a risky deed's chances to be. */
const RISK = { success: 0.6, botch: 0.01 };

const UNTOLD = {
  id: 0,
  text: '',
  status: 'granted',
  for: 'battle',
  check: null,
  roll: null,
} as const;

export function tellImagined({ armies, stakes }: BattleState): string | null {
  if (heroesOf({ armies }).length === 0) return null;
  const each = 'Each hero who is not down does a deed a round';
  if (stakes === 'none') return `${each}.`;
  return `${each}: the most hurt does the safe one, and the others a risky one that comes off ${percent(RISK.success)} of the time and botches ${percent(RISK.botch)}.`;
}

/** The heroes of one trial of a forecast, and what they do each round. */
export class ImaginedParty {
  readonly #conditions = new Map<string, Condition>();

  constructor(
    private readonly rules: Pick<DeedRules, 'worth'>,
    private readonly choose: Stream,
  ) {}

  deedsIn({ armies, stakes, round }: BattleState): Deed[] {
    return armies.filter(isFighting).flatMap((army) => {
      const able = army.heroes.filter((hero) => this.#conditionOf(hero) !== 'down');
      const safe = able.find((hero) => this.#conditionOf(hero) === 'wounded') ?? able[0];
      return able.map((hero): Deed => {
        const result = stakes === 'perilous' && hero !== safe ? this.#risk(hero) : 'success';
        const worth = worthOf(result, this.rules.worth);
        return { hero: hero.key, army: army.key, round, worth, ...UNTOLD };
      });
    });
  }

  #conditionOf({ key, condition }: Hero): Condition {
    return this.#conditions.get(key) ?? condition;
  }

  #risk(hero: Hero): DeedResult {
    const draw = this.choose();
    const result = draw < RISK.success ? 'success' : draw < 1 - RISK.botch ? 'failure' : 'botch';
    this.#conditions.set(hero.key, conditionAfter(this.#conditionOf(hero), result));
    return result;
  }
}
