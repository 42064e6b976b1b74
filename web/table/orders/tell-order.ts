import type { Battle, Schemas } from 'warcouncil/client';
import { allOf, capitalized, diceCount, signed, successCount } from '../ui/words.js';

/** No two phases give one field different meanings, so an order of any phase reads as this. */
export type AnyOrder = Schemas['TacticsOrder'] &
  Schemas['VirtueOrder'] &
  Schemas['CompassionOrder'] &
  Schemas['AttackOrder'] &
  Schemas['MoraleOrder'];

function clausesOf({ phase, armies }: Battle, order: AnyOrder): unknown[] {
  const { channel, bonusDice, bonusSuccesses, designate, black, subtract, modifier } = order;
  const aim = designate && `take up the objective “${designate}”`;
  switch (phase) {
    case 'tactics':
      return [
        channel ? `channel ${capitalized(channel)}` : 'roll without channelling',
        bonusDice && `add ${diceCount(bonusDice)}`,
        bonusSuccesses && `add ${successCount(bonusSuccesses)}`,
        aim,
      ];
    case 'compassion':
      return [`${diceCount(black ?? 0, 'black')} and ${subtract ?? 0} off the result`];
    case 'casualty':
      return ['roll for casualties'];
    case 'objective':
      return [aim ?? 'press on'];
    case 'attack':
      return [
        `attack ${armies.find(({ key }) => key === order.target)?.name ?? 'the enemy'}`,
        ...(order.heroics ?? []).map((deed) => `claim “${deed}”`),
        ...(order.situational ?? []).map(({ reason }) => `reckon with “${reason}”`),
      ];
    case 'morale':
      return [
        `rally with ${capitalized(order.skill ?? 'the better skill')}`,
        modifier && `add ${signed(modifier)}%`,
        order.fightOn === false ? 'give up the field' : 'fight on if possible',
      ];
    default:
      return [`${order.successes ?? 0} to ${capitalized(phase)}`];
  }
}

export function tellOrder(battle: Battle, order: AnyOrder): string {
  const clauses = clausesOf(battle, order).filter((clause) => typeof clause === 'string');
  const rolled = order.faces?.length ? ` (you rolled ${order.faces.join(', ')})` : '';
  return capitalized(allOf(clauses)) + rolled;
}
