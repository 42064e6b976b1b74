import { armyOf } from '../battle/state.js';
import { allOf, capitalized, counted, diceCount } from '../words.js';
import { type ExaltedArmy, type ExaltedState, opponentOf, type Virtue } from './army.js';
import type { AllocationRevealed } from './events.js';
import { successCount } from './pool.js';

function tellEffect(virtue: Virtue, army: ExaltedArmy, enemy: ExaltedArmy, spent: number): string {
  if (spent === 0) return '';
  const { black, subtract } = army.allocation;
  switch (virtue) {
    case 'valor':
      return `: ${counted(spent, 'red die', 'red dice')} against ${enemy.name}`;
    case 'conviction':
      return army.objective === null ? ', with no objective to spend it on' : '';
    case 'compassion':
      return `: ${allOf([
        ...(black ? [counted(black, 'black die', 'black dice')] : []),
        ...(subtract ? [`${subtract} off the Casualty result`] : []),
      ])}`;
    case 'temperance': {
      const cancelled = Math.min(spent, enemy.allocation.conviction ?? 0);
      return cancelled > 0 ? `, cancelling ${cancelled} of the enemy's Conviction` : '';
    }
  }
}

function tellObjectivePool(was: ExaltedArmy, army: ExaltedArmy): string {
  if (army.objective === null) return '';
  const verb = army.objectiveDice > was.objectiveDice ? 'grew to' : 'stayed at';
  return ` The army's own Objective pool ${verb} ${diceCount(army.objectiveDice)}.`;
}

export function allocationRevealed(
  virtue: Virtue,
  army: ExaltedArmy,
  before: ExaltedState,
  after: ExaltedState,
): AllocationRevealed {
  const was = armyOf(before, army.key);
  const unallocated = army.unallocated ?? 0;
  const successes = (was.unallocated ?? 0) - unallocated;
  const amount = successes === 0 ? 'nothing' : successCount(successes);
  const effect = tellEffect(virtue, army, opponentOf(after, army), successes);
  const unspent = unallocated > 0 ? ` That leaves ${unallocated} unspent.` : '';
  const next =
    virtue === 'temperance'
      ? unspent + tellObjectivePool(was, army)
      : ` That leaves ${unallocated || 'none'} to allocate.`;
  return {
    type: 'allocation_revealed',
    army: army.key,
    summary: `${army.name} put ${amount} into ${capitalized(virtue)}${effect}.${next}`,
    virtue,
    successes,
    black: virtue === 'compassion' ? army.allocation.black : null,
    subtract: virtue === 'compassion' ? army.allocation.subtract : null,
    unallocated,
    objectiveDice: army.objectiveDice,
  };
}
