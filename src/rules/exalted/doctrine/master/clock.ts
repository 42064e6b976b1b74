/** The rounds that the master looks ahead, this one included. */
export const HORIZON = 12;

/** The chance that something has yet to happen after each of those rounds. */
export type Clock = Float64Array;

/** When an army may break, and how badly. */
export interface Endurance {
  /** The chance that it has not broken. */
  readonly standing: Clock;
  /** For each round, the chance of breaking in it, times the points of result left over. */
  readonly overshoot: Float64Array;
}

export interface RaceTerms {
  readonly rounds: number;
  /** What a point of overshoot comes to, as a share of the army's breaking point. */
  readonly frailty: number;
  readonly enemyFrailty: number;
}

/** Once a battle is less likely than this to go on, the rest is taken to end as the others did. */
const SETTLED = 1e-3;

/**
 * The chance of winning less the chance of losing, were the four clocks independent. In each round
 * an army may break, and only if both stand may an objective be achieved.
 */
export function raceValue(
  own: Endurance,
  enemy: Endurance,
  unfinished: Clock,
  enemyUnfinished: Clock,
  { rounds, frailty, enemyFrailty }: RaceTerms,
): number {
  let value = 0;
  let stood = 1;
  let enemyStood = 1;
  let toiled = 1;
  let enemyToiled = 1;
  for (let round = 0; round < rounds; round++) {
    const stands = own.standing[round] ?? 0;
    const enemyStands = enemy.standing[round] ?? 0;
    const toils = unfinished[round] ?? 0;
    const enemyToils = enemyUnfinished[round] ?? 0;

    // Of two that break together the one further past routs, here as if overshoots were exponential.
    const breaks = stood - stands;
    const enemyBreaks = enemyStood - enemyStands;
    const past = (own.overshoot[round] ?? 0) * frailty * enemyBreaks;
    const enemyPast = (enemy.overshoot[round] ?? 0) * enemyFrailty * breaks;
    const edge = past + enemyPast > 0 ? (enemyPast - past) / (enemyPast + past) : 0;

    const byRout = enemyBreaks * stands - breaks * enemyStands + breaks * enemyBreaks * edge;
    const byObjective = toiled * enemyToils - toils * enemyToiled;
    value += toiled * enemyToiled * byRout + stands * enemyStands * byObjective;
    stood = stands;
    enemyStood = enemyStands;
    toiled = toils;
    enemyToiled = enemyToils;
    const goesOn = stood * enemyStood * toiled * enemyToiled;
    if (goesOn < SETTLED) return value / (1 - goesOn);
  }
  return value;
}
