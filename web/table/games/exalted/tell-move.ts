import type { BattleEvent, ExaltedArmy, ExaltedBattle } from 'warcouncil/client';
import { progressNeeded } from '../../../../src/rules/exalted/objective.js';
import { capitalized, successCount } from '../../ui/words.js';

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
