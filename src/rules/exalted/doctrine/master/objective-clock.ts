import { LRUCache } from 'lru-cache';
import { itemAt, sum } from '../../../lists.js';
import type { Chances } from '../../../odds/distribution.js';
import { objectiveDiceGained } from '../../allocation.js';
import { type ExaltedArmy, type ExaltedState, opponentOf } from '../../army.js';
import { progressNeeded } from '../../objective.js';
import { botchChance, successChances } from '../../odds/pool.js';
import { PLAIN_TACTICS, tacticsDice } from '../../tactics.js';
import { type Clock, HORIZON } from './clock.js';

/** The chance that an army has yet to win by its objective, by the dice that it gains this round. */
export type ObjectiveClocks = (gained: number) => Clock;

/** What decides how an objective's race goes, whatever its dice and progress are now. */
interface Race {
  readonly dice: number;
  readonly enemyDice: number;
  readonly needed: number;
  readonly botchWipes: boolean;
}

/** The chance that an objective is unfinished, by the pool's dice and the progress still lacking. */
type Unfinished = readonly Float64Array[];

const NEVER: Clock = new Float64Array(HORIZON).fill(1);
const AT_ONCE: Clock = new Float64Array(HORIZON);
/** A pool that fails less often than this is taken to be certain. */
const CERTAIN = 1e-6;

const races = new LRUCache<string, readonly Clock[][]>({ max: 32 });

/** The dice that a later round adds, were it all Conviction against all Temperance. */
function growthChances({ dice, enemyDice }: Race): Chances {
  const [own, enemy] = [successChances(dice), successChances(enemyDice)];
  const growth = new Float64Array(own.length);
  own.forEach((chance, conviction) => {
    enemy.forEach((enemyChance, temperance) => {
      const gained = objectiveDiceGained(conviction, temperance);
      growth[gained] = (growth[gained] ?? 0) + chance * enemyChance;
    });
  });
  return growth;
}

/** The successes of each pool from no dice up, for as long as one may fall short. */
function fallibleRolls(needed: number): Chances[] {
  const rolls: Chances[] = [];
  for (;;) {
    const short = successChances(rolls.length).slice(0, needed);
    if (sum([...short]) < CERTAIN) return rolls;
    rolls.push(short);
  }
}

function beforeRoll(after: Unfinished, rolls: readonly Chances[], race: Race): Unfinished {
  return after.map((later, pool) => {
    const roll = itemAt(rolls, pool);
    const wipe = race.botchWipes ? botchChance(pool) : 0;
    return later.map((unmoved, lacking) => {
      let chance = wipe * ((later[race.needed] ?? 0) - (lacking > 0 ? unmoved : 0));
      for (let successes = 0; successes < lacking; successes++) {
        chance += (roll[successes] ?? 0) * (later[lacking - successes] ?? 0);
      }
      return chance;
    });
  });
}

function beforeGrowth(after: Unfinished, growth: Chances): Unfinished {
  return after.map(({ length }, pool) => {
    const chances = new Float64Array(length);
    for (let gained = 0; gained < growth.length && pool + gained < after.length; gained++) {
      const [weight, grown] = [growth[gained] ?? 0, itemAt(after, pool + gained)];
      for (let lacking = 0; lacking < length; lacking++) {
        chances[lacking] = (chances[lacking] ?? 0) + weight * (grown[lacking] ?? 0);
      }
    }
    return chances;
  });
}

/** Works backward, so that entry t looks t rounds past the coming roll. */
function runRace(race: Race): Unfinished[] {
  const rolls = fallibleRolls(race.needed);
  const growth = growthChances(race);
  const untried = rolls.map(() => new Float64Array(race.needed + 1).fill(1));
  const byRound = [beforeRoll(untried, rolls, race)];
  while (byRound.length < HORIZON) {
    const later = beforeGrowth(itemAt(byRound, byRound.length - 1), growth);
    byRound.push(beforeRoll(later, rolls, race));
  }
  return byRound;
}

/** The clocks of a race, by the pool's dice and the progress still lacking. */
function clocksOf(race: Race): Clock[][] {
  const byRound = runRace(race);
  return itemAt(byRound, 0).map((pool, dice) =>
    Array.from(pool, (_, lacking) =>
      Float64Array.from(byRound, (unfinished) => unfinished[dice]?.[lacking] ?? 0),
    ),
  );
}

function rememberedClocks(race: Race): readonly Clock[][] {
  const key = `${race.dice} ${race.enemyDice} ${race.needed} ${race.botchWipes}`;
  let clocks = races.get(key);
  if (!clocks) races.set(key, (clocks = clocksOf(race)));
  return clocks;
}

export function objectiveClocks(state: ExaltedState, army: ExaltedArmy): ObjectiveClocks {
  const { houseRules } = state;
  if (army.objective === null || !houseRules.objectiveEndsBattle) return () => NEVER;

  const needed = progressNeeded(army.difficulty, houseRules);
  const onceDeedsAreSpent = { ...state, deeds: [] };
  const clocks = rememberedClocks({
    dice: tacticsDice(onceDeedsAreSpent, army, PLAIN_TACTICS),
    enemyDice: tacticsDice(onceDeedsAreSpent, opponentOf(state, army), PLAIN_TACTICS),
    needed,
    botchWipes: houseRules.objectiveBotch === 'lose_progress',
  });
  const lacking = Math.max(0, needed - army.progress);
  return (gained) => clocks[army.objectiveDice + gained]?.[lacking] ?? AT_ONCE;
}
