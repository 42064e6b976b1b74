import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { useTable } from '../battle/table-context.js';
import { PLANS_DROPPED, undoable } from '../chronicle/story.js';
import { RunsOn } from '../party/runs-on.js';
import { GM } from '../service/seats.js';
import type { Moment } from '../service/shapes.js';
import { links } from '../shell/route.js';
import { SelectField } from '../ui/choices.js';
import { Confirm } from '../ui/confirm.js';
import { sealOf, TakeBack } from './take-back.js';
import { isIntervention, nameOf, tellSpared, troopsAt, undoingOf } from './undoing.js';

const PLAYED = ['order_sealed', 'hero_ready', 'hero_hurt', 'timed_out'];

const SAME_DICE = 'The service’s dice will fall as before, so a rewind mends orders, not luck.';
const NEW_DICE = 'Reopening a finished battle draws new dice, since its seed has been shown.';

function Rewind({ target }: { readonly target: Moment }): JSX.Element {
  const table = useTable();
  const { battle, command } = table;
  const undoing = undoingOf(table, target);
  const sparing = tellSpared(table, target);

  async function rewind(): Promise<void> {
    await command('rewind', target);
    location.assign(links.battle(battle.id, GM));
  }

  return (
    <Confirm
      verb="Rewind"
      question={`Rewind to ${nameOf(target)}?`}
      terms={[undoing, sparing]}
      action={rewind}
    >
      <p>{undoing.length > 0 ? 'This undoes:' : 'Nothing has happened since it opened.'}</p>
      <ul class="undoing">
        {undoing.map((line) => (
          <li>{line}</li>
        ))}
      </ul>
      {sparing && <p class="hint spared">{sparing}</p>}
      <p class="hint">
        {PLANS_DROPPED} {battle.outcome && NEW_DICE}
      </p>
      <RunsOn armies={troopsAt(table, target)} />
    </Confirm>
  );
}

export function RewindPanel(): JSX.Element {
  const table = useTable();
  const { battle, events } = table;
  const [chosen, setChosen] = useState('');
  // A phase in which no person had a hand would play itself again, just as before.
  const played = undoable(events).filter(
    (event) => PLAYED.includes(event.type) || isIntervention(event),
  );
  const latestFirst = [...(battle.outcome ? [] : [battle]), ...played.reverse()];
  const moments = new Map<string, Moment>(latestFirst.map((moment) => [nameOf(moment), moment]));
  const target = moments.get(chosen) ?? latestFirst[0];
  const sealed = battle.armies.filter((army) => sealOf(table, army));

  return (
    <section class="sheet stack" aria-label="Rewind">
      <h2>Rewind</h2>
      {sealed.length > 0 && <p class="hint">One mistaken order needs no rewind.</p>}
      {sealed.map((army) => (
        <TakeBack key={army.key} army={army} />
      ))}
      {target ? (
        // Once touched, the target stays put though the battle moves on.
        <div
          key="rewind"
          class="stack"
          onClick={() => {
            setChosen((before) => (moments.has(before) ? before : nameOf(target)));
          }}
        >
          <SelectField
            label="Back to the opening of"
            hint={battle.outcome ? NEW_DICE : SAME_DICE}
            options={[...moments.keys()].map((name) => [name, name])}
            value={nameOf(target)}
            onChange={setChosen}
          />
          <Rewind target={target} />
        </div>
      ) : (
        <p class="hint">Doctrines gave every order, so there is none to mend.</p>
      )}
    </section>
  );
}
