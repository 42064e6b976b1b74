import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { usePlaceOf, useTable } from '../battle/table-context.js';
import { type Army, armyOf } from '../service/shapes.js';
import { Shield } from '../ui/shield.js';
import { PhaseForm } from './phase-form.js';
import { Step } from './step.js';

/** The game master's panel. Between two armies' orders it shows neither, so a phone can go round. */
export function HotSeat(): JSX.Element {
  const { battle } = useTable();
  const placeOf = usePlaceOf();
  const [chosen, setChosen] = useState<string>();
  const alone = battle.armies.filter(({ doctrine }) => doctrine === null).length === 1;
  const bounds = battle.awaiting.find(({ army }) => alone || army === chosen);
  const putDown = (): void => {
    setChosen(undefined);
  };

  if (bounds) {
    const army = armyOf<Army>(battle, bounds.army);
    return (
      <Step title={`Orders for ${army.name}`} army={army}>
        <PhaseForm key={army.key} bounds={bounds} onSealed={putDown} />
        {!alone && (
          <button type="button" class="link" onClick={putDown}>
            Back, without an order
          </button>
        )}
      </Step>
    );
  }
  return (
    <Step title="Who gives the next order?">
      <p class="hint">
        Wait for the players who have links, or pass this device round. A sealed order stays hidden
        from the next in turn.
      </p>
      <div class="columns">
        {battle.awaiting.map(({ army }) => (
          <button
            key={army}
            type="button"
            onClick={() => {
              setChosen(army);
            }}
          >
            <Shield index={placeOf(army)} />
            Command {armyOf<Army>(battle, army).name}
          </button>
        ))}
      </div>
    </Step>
  );
}
