import type { Ruleset } from '../battle/ruleset.js';
import { compassionPhase, convictionPhase, temperancePhase, valorPhase } from './allocation.js';
import {
  type ExaltedArmySetup,
  type ExaltedState,
  musterExalted,
  revised,
  UNREVEALED,
  withArmies,
} from './army.js';
import { casualtyPhase } from './casualty-phase.js';
import type { ExaltedEvent } from './events.js';
import { exaltedHouseRules } from './house-rules.js';
import { objectivePhase } from './objective.js';
import { D10 } from './pool.js';
import { tacticsPhase } from './tactics.js';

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

  start: ({ armies, houseRules }) => ({
    houseRules: exaltedHouseRules(houseRules),
    round: 1,
    phase: tacticsPhase.name,
    armies: musterExalted(armies),
    outcome: null,
  }),

  muster: musterExalted,

  freshRound: (state) =>
    withArmies(
      state,
      state.armies.map((army) =>
        revised(army, {
          successes: null,
          unallocated: null,
          channel: null,
          allocation: UNREVEALED,
        }),
      ),
    ),

  drawOf(event: ExaltedEvent) {
    if (!('roll' in event)) return null;
    const faces = event.roll.dice.map((die) => die.face);
    const explosions =
      event.type === 'casualties_rolled' ? event.roll.dice.flatMap((die) => die.explosions) : [];
    return { sides: D10, faces: [...faces, ...explosions] };
  },
};
