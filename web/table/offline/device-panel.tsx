import type { JSX } from 'preact';
import { useTable } from '../battle/table-context.js';
import { GM } from '../service/seats.js';
import { battleName, playersOf } from '../service/shapes.js';
import { links } from '../shell/route.js';
import { Button } from '../ui/button.js';
import { saveCampaign } from './campaigns.js';

export function DevicePanel(): JSX.Element {
  const { battle, seat } = useTable();
  const secrets = seat.army !== null && playersOf(battle).length > 1 && !battle.outcome;
  return (
    <section class="sheet stack tight" aria-label="This device">
      {secrets && (
        <a class="button primary" href={links.battle(battle.id, GM)}>
          Hide my orders and pass the device
        </a>
      )}
      <Button action={() => saveCampaign(battle.id, battleName(battle))}>Save to a file</Button>
      <p class="hint">
        A browser may forget. The file holds the whole campaign, with its seats and sealed orders.
      </p>
    </section>
  );
}
