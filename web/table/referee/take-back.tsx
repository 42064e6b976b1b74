import type { JSX } from 'preact';
import type { BattleEvent } from 'warcouncil/client';
import { eventsInForce } from '../../../src/rules/battle/story.js';
import { type Table, useTable } from '../battle/table-context.js';
import { isAt } from '../chronicle/story.js';
import type { Army } from '../service/shapes.js';
import { Confirm } from '../ui/confirm.js';
import { capitalized } from '../ui/words.js';

type Seal = Extract<BattleEvent, { type: 'order_sealed' }>;

/** The event that sealed an army's order in the open phase, if that order still stands. */
export function sealOf({ battle, events }: Table, army: Army): Seal | undefined {
  const awaited = battle.awaiting.some((bounds) => bounds.army === army.key);
  if (battle.outcome || awaited || army.doctrine || army.status !== 'fighting') return undefined;
  return eventsInForce(events)
    .filter((event) => event.type === 'order_sealed')
    .findLast((seal) => seal.army === army.key && isAt(seal, battle));
}

export function TakeBack({ army }: { readonly army: Army }): JSX.Element {
  const { battle, command } = useTable();
  const { round, phase } = battle;
  return (
    <Confirm
      verb={`Take back the order of ${army.name}`}
      question={`Take back the ${capitalized(phase)} order of ${army.name}?`}
      terms={round}
      action={() => command('withdraw', { round, phase, army: army.key })}
    >
      Nobody reads it, and the army is asked again. Nothing else is undone.
    </Confirm>
  );
}
