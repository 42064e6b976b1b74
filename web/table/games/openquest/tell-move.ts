import type { BattleEvent, OpenQuestArmy, OpenQuestBattle } from 'warcouncil/client';
import { armyOf } from '../../service/shapes.js';
import { capitalized } from '../../ui/words.js';

export const gistOf = (_battle: OpenQuestBattle, { commander }: OpenQuestArmy): string =>
  `Tactics ${commander.tactics}%`;

export function tellMove(battle: OpenQuestBattle, event: BattleEvent): string | null {
  if (event.type === 'morale_rolled') return `Morale: ${event.roll.grade}`;
  if (event.type !== 'attack_rolled') return null;
  const grade = capitalized(event.roll.grade);
  return battle.armies.length > 2
    ? `${grade} v ${armyOf(battle, event.target).name}`
    : `${grade}, and ${event.engagement === 'drawn' ? 'drew' : event.engagement}`;
}
