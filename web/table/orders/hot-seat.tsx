import type { JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { armyOf } from '../../../src/rules/battle/state.js';
import { usePlaceOf, useTable } from '../battle/table-context.js';
import { OFFLINE } from '../offline/mode.js';
import { type Army, playersOf } from '../service/shapes.js';
import { discardDrafts, useDraft } from '../service/use-draft.js';
import { Button } from '../ui/button.js';
import { Shield } from '../ui/shield.js';
import { PhaseForm } from './phase-form.js';
import { Step } from './step.js';
import { momentOf, orderDraft, seatDraft } from './use-order.js';

/** The game master's panel. Between two armies' orders it shows neither, so a phone can go round. */
export function HotSeat(): JSX.Element {
  const table = useTable();
  const { battle } = table;
  const placeOf = usePlaceOf();
  const chosen = useDraft<string | null>(seatDraft(table, `commanding/${momentOf(table)}`), null);
  const alone = playersOf(battle).length === 1;
  const bounds = battle.awaiting.find(({ army }) => alone || army === chosen.value);

  /** The next player must not find this one's order, sealed or half given. */
  function passOn(): void {
    if (chosen.value !== null) discardDrafts(orderDraft(table, chosen.value));
    chosen.discard();
  }

  // Not when the seal is answered: by then the next player may have chosen their army.
  useLayoutEffect(() => {
    if (!bounds) passOn();
  }, [bounds]);

  if (bounds) {
    const army = armyOf<Army>(battle, bounds.army);
    return (
      <Step title={`Orders for ${army.name}`} army={army} onBack={alone ? undefined : passOn}>
        <PhaseForm army={army} bounds={bounds} />
      </Step>
    );
  }
  return (
    <Step title="Who gives the next order?">
      <p class="hint">
        {OFFLINE ? 'Pass' : 'Wait for the players who have links, or pass'} this device round. A
        sealed order stays hidden from the next in turn.
      </p>
      <div class="columns">
        {battle.awaiting.map(({ army }) => (
          <Button
            key={army}
            onClick={() => {
              chosen.onChange(army);
            }}
          >
            <Shield index={placeOf(army)} />
            Command {armyOf<Army>(battle, army).name}
          </Button>
        ))}
      </div>
    </Step>
  );
}
