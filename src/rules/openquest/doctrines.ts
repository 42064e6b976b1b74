import { itemAt } from '../lists.js';
import { enemiesOf, type OpenQuestArmy, type OpenQuestState } from './army.js';
import type { AttackOrder } from './engagements.js';
import { type Deeds, modifiersOf, totalOf } from './modifiers.js';

export const NO_DEEDS: Deeds = { heroics: [], situational: [] };

export function attackOn(target: OpenQuestArmy): AttackOrder {
  return { target: target.key, heroics: [], situational: [], faces: null };
}

/** The enemy that an army alone has the best modifier against, the weaker on a tie. */
export function easiestTarget(state: OpenQuestState, army: OpenQuestArmy): OpenQuestArmy {
  const enemies = enemiesOf(state, army);
  let easiest = itemAt(enemies, 0);
  if (enemies.length === 1) return easiest;

  let best = -Infinity;
  for (const enemy of enemies) {
    const modifier = totalOf(modifiersOf(army, enemy, army.strength, NO_DEEDS));
    if (modifier > best || (modifier === best && enemy.strength < easiest.strength)) {
      best = modifier;
      easiest = enemy;
    }
  }
  return easiest;
}
