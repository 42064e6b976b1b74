import type { BattleEvent, OpenQuestArmy, OpenQuestBattle, Schemas } from 'warcouncil/client';
import { capitalized, signed } from '../../ui/words.js';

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
    : `${grade}, ${event.engagement === 'drawn' ? 'drew' : event.engagement} the clash`;
}

type AnyOrder = Schemas['AttackOrder'] & Schemas['MoraleOrder'];

export function clausesOf({ phase, armies }: OpenQuestBattle, order: AnyOrder): unknown[] {
  const reroll = order.reroll && 'reroll a failure';
  if (phase === 'attack') {
    return [
      `attack ${armies.find(({ key }) => key === order.target)?.name ?? 'the enemy'}`,
      ...(order.heroics ?? []).map((deed) => `claim “${deed}”`),
      ...(order.situational ?? []).map(({ reason }) => `reckon with “${reason}”`),
      reroll,
    ];
  }
  return [
    `rally with ${capitalized(order.skill ?? 'the better skill')}`,
    order.modifier && `add ${signed(order.modifier)}%`,
    reroll,
    order.fightOn === false ? 'give up the field' : 'fight on if possible',
  ];
}
