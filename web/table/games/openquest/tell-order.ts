import type { OpenQuestBattle, Schemas } from 'warcouncil/client';
import { capitalized, signed } from '../../ui/words.js';

type AnyOrder = Schemas['AttackOrder'] & Schemas['MoraleOrder'];

export function clausesOf({ phase, armies }: OpenQuestBattle, order: AnyOrder): unknown[] {
  if (phase === 'attack') {
    return [
      `attack ${armies.find(({ key }) => key === order.target)?.name ?? 'the enemy'}`,
      ...(order.heroics ?? []).map((deed) => `claim “${deed}”`),
      ...(order.situational ?? []).map(({ reason }) => `reckon with “${reason}”`),
    ];
  }
  return [
    `rally with ${capitalized(order.skill ?? 'the better skill')}`,
    order.modifier && `add ${signed(order.modifier)}%`,
    order.fightOn === false ? 'give up the field' : 'fight on if possible',
  ];
}
