import type { GameEvent } from '../battle/events.js';
import type { SpentDeed } from '../battle/party/party.js';
import type { DiceMode } from '../dice/dice.js';
import type { Summarized } from '../words.js';
import type { ExaltedArmy, Virtue } from './army.js';
import type { CasualtyRoll } from './casualty.js';
import type { PoolRoll } from './pool.js';

export interface TacticsRolled extends GameEvent {
  readonly type: 'tactics_rolled';
  readonly dice: DiceMode;
  readonly roll: Summarized<PoolRoll>;
  readonly channel: Virtue | null;
  readonly deeds: readonly SpentDeed[];
}

export interface AllocationRevealed extends GameEvent {
  readonly type: 'allocation_revealed';
  readonly virtue: Virtue;
  readonly successes: number;
  readonly black: number | null;
  readonly subtract: number | null;
  readonly unallocated: number;
  readonly objectiveDice: number;
}

export interface CasualtiesRolled extends GameEvent {
  readonly type: 'casualties_rolled';
  readonly dice: DiceMode;
  readonly roll: Summarized<CasualtyRoll>;
}

export interface ObjectiveRolled extends GameEvent {
  readonly type: 'objective_rolled';
  readonly dice: DiceMode;
  readonly roll: Summarized<PoolRoll>;
  readonly progress: number;
  readonly difficulty: number;
}

export interface ObjectiveEvent extends GameEvent {
  readonly type: 'objective_designated' | 'objective_achieved';
  readonly objective: string;
}

export type ExaltedEvent =
  TacticsRolled | AllocationRevealed | CasualtiesRolled | ObjectiveRolled | ObjectiveEvent;

export function objectiveDesignated(
  army: ExaltedArmy,
  objective: string,
  cost = '',
): ObjectiveEvent {
  const summary = `${army.name} designated an objective: "${objective}".${cost}`;
  return { type: 'objective_designated', army: army.key, summary, objective };
}
