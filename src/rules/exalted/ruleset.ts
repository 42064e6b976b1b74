import type { Ruleset } from '../battle/ruleset.js';
import { commonOpening } from '../battle/state.js';
import { distinct } from '../lists.js';
import { compassionPhase, convictionPhase, temperancePhase, valorPhase } from './allocation.js';
import {
  afterLosses,
  type ExaltedArmy,
  type ExaltedArmySetup,
  type ExaltedState,
  musterExalted,
  revised,
  UNREVEALED,
  withArmies,
} from './army.js';
import { casualtyPhase } from './casualty-phase.js';
import { LARGE_ARMY } from './casualty.js';
import { exaltedDeeds } from './deeds.js';
import type { ExaltedEvent } from './events.js';
import { FIELD_NAMES } from './field-names.js';
import { exaltedHouseRules } from './house-rules.js';
import { objectivePhase } from './objective.js';
import { D10 } from './pool.js';
import { tacticsPhase } from './tactics.js';

const afresh = (army: ExaltedArmy): ExaltedArmy =>
  revised(army, { successes: null, unallocated: null, channel: null, allocation: UNREVEALED });

/** Whether the armies differ in size, under rules that give the larger next to nothing for it. */
function areNumbersIdle({ armies, houseRules }: ExaltedState): boolean {
  const { percentOf, leastLoss, sizeBonus } = houseRules;
  const strengths = distinct(armies.map(({ strength }) => strength));
  const losesTens = leastLoss === 'tens' && Math.min(...strengths) < LARGE_ARMY;
  return strengths.length > 1 && percentOf !== 'average' && sizeBonus === 'none' && !losesTens;
}

export const exalted: Ruleset<ExaltedState, ExaltedArmySetup> = {
  name: 'exalted',
  title: 'Exalted',
  phases: [
    tacticsPhase,
    valorPhase,
    convictionPhase,
    compassionPhase,
    temperancePhase,
    casualtyPhase,
    objectivePhase,
  ],

  fieldNames: FIELD_NAMES,
  deeds: exaltedDeeds,

  start(setup) {
    const houseRules = exaltedHouseRules(setup.houseRules);
    const armies = musterExalted(setup.armies, houseRules);
    return { houseRules, phase: tacticsPhase.name, armies, ...commonOpening(setup) };
  },

  muster: musterExalted,
  veteran: ({ bonusDice }) => ({ bonusDice }),
  afterLosses,

  caveat: (opening) =>
    areNumbersIdle(opening)
      ? 'Numbers do not count here: each army loses a share of its own men, however many the enemy has. In a pitched battle they do.'
      : null,

  at(state, moment) {
    const armies = moment.round > state.round ? state.armies.map(afresh) : state.armies;
    return withArmies(state, armies, state.outcome, moment);
  },

  drawOf(event: ExaltedEvent) {
    if (!('roll' in event)) return null;
    const faces = event.roll.dice.map((die) => die.face);
    const explosions =
      event.type === 'casualties_rolled' ? event.roll.dice.flatMap((die) => die.explosions) : [];
    return { sides: D10, faces: [...faces, ...explosions] };
  },
};
