import type { ExaltedBattle, Schemas } from 'warcouncil/client';
import { capitalized, diceCount, successCount } from '../../ui/words.js';

/** No two phases give one field different meanings, so an order of any phase reads as this. */
type AnyOrder = Schemas['TacticsOrder'] & Schemas['VirtueOrder'] & Schemas['CompassionOrder'];

export function clausesOf({ phase }: ExaltedBattle, order: AnyOrder): unknown[] {
  const { channel, bonusDice, bonusSuccesses, designate, black, subtract } = order;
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
    case 'temperance':
      return [`${order.successes ?? 'the rest'} to Temperance`];
    case 'casualty':
      return ['roll for casualties'];
    case 'objective':
      return [aim ?? 'press on'];
    default:
      return [`${order.successes ?? 0} to ${capitalized(phase)}`];
  }
}
