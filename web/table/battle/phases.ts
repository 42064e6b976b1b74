import type { Ruleset } from '../service/shapes.js';

export interface Phase {
  readonly name: string;
  /** What an awaited army has to do, to follow "to". */
  readonly task: string;
  readonly then: string;
}

export const PHASES: Record<Ruleset, readonly Phase[]> = {
  exalted: [
    { name: 'tactics', task: 'roll tactics', then: 'the successes are spent, Valor first' },
    { name: 'valor', task: 'spend on Valor', then: 'Conviction, towards the objective' },
    { name: 'conviction', task: 'spend on Conviction', then: 'Compassion, to spare the troops' },
    { name: 'compassion', task: 'spend on Compassion', then: 'Temperance, to thwart the enemy' },
    { name: 'temperance', task: 'spend on Temperance', then: 'both armies roll for casualties' },
    { name: 'casualty', task: 'roll for casualties', then: 'the Objective rolls' },
    { name: 'objective', task: 'pursue the objective', then: 'a new round, if nobody has won' },
  ],
  openquest: [
    { name: 'attack', task: 'attack', then: 'a beaten army checks morale' },
    { name: 'morale', task: 'check morale', then: 'a new round, if two sides still stand' },
  ],
};
