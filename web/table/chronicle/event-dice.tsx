import type { JSX } from 'preact';
import type { BattleEvent } from 'warcouncil/client';
import { CasualtyDice, PercentileDice, PoolDice } from '../dice/rolled.js';

type RollEvent = Extract<BattleEvent, { roll: unknown }>;

export function hasDice(event: BattleEvent): event is RollEvent {
  return 'roll' in event && !('dice' in event.roll && event.roll.dice.length === 0);
}

export function EventDice({ event }: { readonly event: RollEvent }): JSX.Element {
  switch (event.type) {
    case 'tactics_rolled':
    case 'objective_rolled':
      return <PoolDice roll={event.roll} />;
    case 'casualties_rolled':
      return <CasualtyDice roll={event.roll} />;
    case 'attack_rolled':
    case 'morale_rolled':
      return <PercentileDice roll={event.roll} />;
  }
}
