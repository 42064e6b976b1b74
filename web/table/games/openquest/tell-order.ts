import type { OpenQuestBattle, Schemas } from 'warcouncil/client';
import { capitalized, signed } from '../../ui/words.js';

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
