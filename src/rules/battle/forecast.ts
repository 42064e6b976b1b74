import type { Dice } from '../dice/dice.js';
import { SeededDice, stream, type Stream } from '../dice/seeded.js';
import { itemAt } from '../lists.js';
import { tidy } from '../odds/distribution.js';
import { type Fate, FateTally } from '../odds/fates.js';
import { type Interval, wilsonInterval } from '../odds/interval.js';
import { allAtOnce, type Steps } from '../steps.js';
import { average, counted, figure, oneLine, percent } from '../words.js';
import { ImaginedParty, tellImagined } from './party/imagined.js';
import { nextPhase, phaseOf } from './round.js';
import type { Ruleset } from './ruleset.js';
import { type BattleState, nameOfSide, sidesOf } from './state.js';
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

export const DEFAULT_TRIALS = 10_000;
export const MAX_TRIALS = 100_000;

/** In the units of `Effort`. Work is counted, never timed, so that one seed gives one answer. */
const FORECAST_WORK = 5_000_000;

export interface ForecastRequest<State extends BattleState = BattleState> {
  /** Round 1 of a battle, as `deploy` gives it. */
  readonly opening: State;
  readonly trials: number;
  readonly seed: string;
}

export interface SideForecast extends Interval {
  readonly side: string;
  readonly win: number;
}

export interface Forecast {
  /** Fewer than were asked for, if the work budget ran out. */
  readonly trials: number;
  readonly sides: readonly SideForecast[];
  readonly draw: number;
  readonly meanRounds: number;
  readonly armies: readonly Fate[];
  readonly caveat: string | null;
  readonly seed: string;
  readonly summary: string;
}

function tellForecast(result: Omit<Forecast, 'summary'>, request: ForecastRequest): string {
  const { trials, sides, draw, meanRounds, caveat } = result;
  const cutShort =
    trials < request.trials ? ` (the work budget ran out before ${figure(request.trials)})` : '';
  const wins = sides
    .toSorted((first, second) => second.win - first.win)
    .map(
      ({ side, win, low, high }) =>
        `${nameOfSide(request.opening, side)} won ${percent(win)} (${percent(low)} to ${percent(high)})`,
    );
  return oneLine(
    `Over ${counted(trials, 'trial')}${cutShort}, rounds fought averaged ${average(meanRounds)} and ${percent(draw)} were draws. ${wins.join('; ')}.${caveat ? ` ${caveat}` : ''}`,
  );
}

/** Fights a battle many times, each army by its doctrine, until the trials or the budget run out. */
export function* forecastSteps<State extends BattleState>(
  ruleset: Ruleset<State>,
  strategist: Strategist<State>,
  request: ForecastRequest<State>,
  budget = FORECAST_WORK,
): Steps<Forecast> {
  const { opening, seed } = request;
  const field = new Trials(ruleset, strategist, seed);
  const fates = opening.armies.map(({ key }) => new FateTally(key));
  const wins = new Map<string | null, number>();
  let trials = 0;
  let rounds = 0;

  // A trial is never cut short, since dropping long battles would skew the rest.
  do {
    const { armies, outcome, round } = yield* field.fight(opening);
    const winner = outcome?.winner ?? null;
    wins.set(winner, (wins.get(winner) ?? 0) + 1);
    armies.forEach((army, index) => {
      itemAt(fates, index).add(army, 1);
    });
    rounds += round;
    trials++;
  } while (trials < request.trials && field.work < budget);

  const result = {
    trials,
    sides: sidesOf(opening.armies).map((side) => {
      const won = wins.get(side) ?? 0;
      return { side, win: won / trials, ...wilsonInterval(won, trials) };
    }),
    draw: (wins.get(null) ?? 0) / trials,
    meanRounds: tidy(rounds / trials),
    armies: fates.map((tally) => tally.fate()),
    caveat: [ruleset.caveat?.(opening), tellImagined(opening)].filter(Boolean).join(' ') || null,
    seed,
  };
  return { ...result, summary: tellForecast(result, request) };
}

export function forecast<State extends BattleState>(
  ...terms: Parameters<typeof forecastSteps<State>>
): Forecast {
  return allAtOnce(forecastSteps(...terms));
}
