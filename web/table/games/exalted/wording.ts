import type { BattleEvent, ExaltedArmy, ExaltedBattle, Schemas } from 'warcouncil/client';
import { progressNeeded } from '../../../../src/rules/exalted/objective.js';
import { capitalized, diceCount, successCount } from '../../ui/words.js';

export const OBJECTIVE_HELP =
  'A fair objective is anything that the army could do without a roll, were the enemy not there: hold a pass, burn a granary, get the queen away.';

export function gistOf(battle: ExaltedBattle, army: ExaltedArmy): string {
  if (army.objective === null) return '';
  return `Objective ${army.progress}/${progressNeeded(army.difficulty, battle.houseRules)}`;
}

export function tellMove(_battle: ExaltedBattle, event: BattleEvent): string | null {
  switch (event.type) {
    case 'tactics_rolled':
      return event.channel
        ? `Rolled ${event.roll.successes} with ${capitalized(event.channel)}`
        : `Rolled ${successCount(event.roll.successes)}`;
    case 'allocation_revealed':
      // An army with nothing to spend made no choice.
      if (event.successes + event.unallocated === 0) return null;
      return `Put ${event.successes} into ${capitalized(event.virtue)}`;
    case 'casualties_rolled':
      return event.roll.menLost === 0 ? 'Lost nobody' : null;
    case 'objective_rolled':
      return `Objective: ${event.roll.botch ? 'a botch' : successCount(event.roll.successes)}`;
    case 'objective_designated':
      return 'Took up an objective';
    case 'objective_achieved':
      return 'Achieved its objective';
    default:
      return null;
  }
}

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
