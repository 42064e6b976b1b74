import type { Dice } from '../dice/dice.js';
import { SeededDice, stream, type Stream } from '../dice/seeded.js';
import type { Steps } from '../steps.js';
import { ImaginedParty } from './party/imagined.js';
import { nextPhase, phaseOf } from './round.js';
import type { Ruleset } from './ruleset.js';
import type { BattleState } from './state.js';
import { Effort, type Strategist } from './strategist.js';

/** What the masters of one trial may think, in the units of `Effort`. */
const TRIAL_THOUGHT = 1_000_000;

const MOVE_WORK = 0.25;
const DEED_WORK = 0.5;
const DIE_WORK = 0.125;

/** Fights one battle over and over with no log, and counts the work that it takes. */
export class Trials<State extends BattleState> {
  work = 0;

  readonly #dice: Dice;
  readonly #choose: Stream;

  constructor(
    private readonly ruleset: Ruleset<State>,
    private readonly strategist: Strategist<State>,
    seed: string,
  ) {
    // A real battle keys a stream for each roll, which would cost a trial more than its rules do.
    const dice = new SeededDice(seed, 'forecast');
    this.#choose = stream(seed, 'forecast/choice');
    this.#dice = {
      roll: (count, sides) => {
        this.work += count * DIE_WORK;
        return dice.roll(count, sides);
      },
    };
  }

  /** The state in which the battle ends. */
  *fight(opening: State): Steps<State> {
    const effort = new Effort(TRIAL_THOUGHT);
    const { deeds: rules } = this.ruleset;
    const hasHeroes = opening.armies.some(({ heroes }) => heroes.length > 0);
    const party = hasHeroes && new ImaginedParty(rules, this.#choose);
    let state = opening;
    while (!state.outcome) {
      if (party && state.phase === rules.phase) {
        const deeds = party.deedsIn(state);
        this.work += deeds.length * DEED_WORK;
        state = { ...this.#playPhase({ ...state, deeds }, effort), deeds: [] };
      } else {
        state = this.#playPhase(state, effort);
      }
      yield;
    }
    this.work += effort.spent;
    return state;
  }

  #playPhase(state: State, effort: Effort): State {
    const phase = phaseOf(this.ruleset, state);
    const moves = phase.armies(state).map((army) => {
      this.work += phase.work?.(state, army) ?? MOVE_WORK;
      const order =
        phase.only?.(state, army) ?? this.strategist.order(state, army, this.#choose, effort);
      return { army, order, roll: phase.roll(state, army, order, this.#dice) };
    });
    const resolved = phase.resolve(state, moves);
    return resolved.outcome ? resolved : nextPhase(this.ruleset, resolved);
  }
}
