import type { BattleEvent, OpenQuestArmy, OpenQuestBattle } from 'warcouncil/client';
import { capitalized } from '../../ui/words.js';

export const gistOf = (_battle: OpenQuestBattle, { commander }: OpenQuestArmy): string =>
  `Tactics ${commander.tactics}%`;

export function tellMove(battle: OpenQuestBattle, event: BattleEvent): string | null {
  if (event.type === 'morale_rolled') return `Morale: ${event.roll.grade}`;
  if (event.type !== 'attack_rolled') return null;
  const grade = capitalized(event.roll.grade);
  // The log may lag behind a rewind that took the target out of the battle.
  const target = battle.armies.find(({ key }) => key === event.target);
  return target && battle.armies.length > 2
    ? `${grade} v ${target.name}`
    : `${grade}, and ${event.engagement === 'drawn' ? 'drew' : event.engagement}`;
}
