import type { ExaltedArmy, ExaltedBattle } from 'warcouncil/client';
import type { OrderProps } from '../game.js';

export const VIRTUES = ['valor', 'conviction', 'compassion', 'temperance'] as const;
export type Virtue = (typeof VIRTUES)[number];

export type ExaltedProps = OrderProps<ExaltedBattle>;

export function enemyOf(battle: ExaltedBattle, army: ExaltedArmy): ExaltedArmy {
  return battle.armies.find(({ key }) => key !== army.key) ?? army;
}
