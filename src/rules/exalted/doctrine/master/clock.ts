/** The rounds that the master looks ahead, this one included. */
export const HORIZON = 12;

/** The chance that something has yet to happen after each of those rounds. */
export type Clock = Float64Array;

/**
 * The chance of winning less the chance of losing, were the four clocks independent. In each round
 * an army may be destroyed, and only if both live may an objective be achieved.
 */
export function raceValue(
  alive: Clock,
  enemyAlive: Clock,
  unfinished: Clock,
  enemyUnfinished: Clock,
  rounds: number,
): number {
  let value = 0;
  let lived = 1;
  let enemyLived = 1;
  let toiled = 1;
  let enemyToiled = 1;
  for (let round = 0; round < rounds; round++) {
    const lives = alive[round] ?? 0;
    const enemyLives = enemyAlive[round] ?? 0;
    const toils = unfinished[round] ?? 0;
    const enemyToils = enemyUnfinished[round] ?? 0;
    value +=
      toiled * enemyToiled * (lives * enemyLived - lived * enemyLives) +
      lives * enemyLives * (toiled * enemyToils - toils * enemyToiled);
    lived = lives;
    enemyLived = enemyLives;
    toiled = toils;
    enemyToiled = enemyToils;
  }
  return value;
}
