import { itemAt } from '../../lists.js';
import { enemiesOf, type OpenQuestArmy, type OpenQuestState } from '../army.js';
import type { AttackOrder } from '../engagements.js';
import { type Claims, modifiersOf, totalOf } from '../modifiers.js';

const NO_CLAIMS: Claims = { heroics: [], situational: [] };

export function attackOn(target: OpenQuestArmy): AttackOrder {
  return { target: target.key, heroics: [], situational: [], reroll: false, faces: null };
}

/** The enemy of the highest merit, the weaker on a tie. A lone enemy is not weighed at all. */
export function bestTarget(
  state: OpenQuestState,
  army: OpenQuestArmy,
  meritOf: (enemy: OpenQuestArmy) => number,
): OpenQuestArmy {
  const enemies = enemiesOf(state, army);
  let target = itemAt(enemies, 0);
  if (enemies.length === 1) return target;

  let best = -Infinity;
  for (const enemy of enemies) {
    const merit = meritOf(enemy);
    if (merit > best || (merit === best && enemy.strength < target.strength)) {
      best = merit;
      target = enemy;
    }
  }
  return target;
}

/** The enemy that an army has the best modifier against, whomever its allies attack. */
export function easiestTarget(state: OpenQuestState, army: OpenQuestArmy): OpenQuestArmy {
  return bestTarget(state, army, (enemy) =>
    totalOf(modifiersOf(army, enemy, army.strength, NO_CLAIMS)),
  );
}
