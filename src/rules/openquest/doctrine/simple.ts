import type { Stream } from '../../dice/seeded.js';
import { itemAt } from '../../lists.js';
import { enemiesOf, type OpenQuestArmy, type OpenQuestState } from '../army.js';
import { edgeOver, outnumbering } from '../modifiers.js';

/** The enemies of the highest merit, and of those the weakest. A lone enemy is not weighed at all. */
export function bestTargets(
  enemies: OpenQuestArmy[],
  meritOf: (enemy: OpenQuestArmy) => number,
): OpenQuestArmy[] {
  if (enemies.length === 1) return enemies;

  const merits = enemies.map(meritOf);
  const highest = Math.max(...merits);
  const best = enemies.filter((_enemy, index) => merits[index] === highest);
  const fewest = Math.min(...best.map(({ strength }) => strength));
  return best.filter(({ strength }) => strength === fewest);
}

/** The enemies that an army has the best modifier against, whomever its allies attack. */
export function easiestTargets(state: OpenQuestState, army: OpenQuestArmy): OpenQuestArmy[] {
  return bestTargets(
    enemiesOf(state, army),
    (enemy) => edgeOver(army, enemy) + outnumbering(army.strength, enemy),
  );
}

/** Settles a tie by lot, so that no army gains or loses by its place in the list. */
export function drawTarget(targets: readonly OpenQuestArmy[], choose: Stream): OpenQuestArmy {
  return itemAt(targets, targets.length === 1 ? 0 : Math.floor(choose() * targets.length));
}
