import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { useTable } from '../battle/table-context.js';
import { standing } from '../chronicle/story.js';
import { GM } from '../service/seats.js';
import type { Moment } from '../service/shapes.js';
import { links } from '../shell/route.js';
import { SelectField } from '../ui/choices.js';
import { Confirm } from '../ui/confirm.js';
import { capitalized } from '../ui/words.js';

const nameOf = ({ round, phase }: Moment): string => `Round ${round}, ${capitalized(phase)}`;

export function RewindPanel(): JSX.Element {
  const { battle, events, command } = useTable();
  const [chosen, setChosen] = useState('');
  // A link replaced in a phase that was later undone is no sign that the phase stands.
  const played = standing(events).filter(({ type }) => type !== 'token_replaced');
  const moments = new Map<string, Moment>(
    [battle, ...played.reverse()].map((moment) => [nameOf(moment), moment]),
  );
  const { round, phase } = moments.get(chosen) ?? battle;

  async function rewind(): Promise<void> {
    await command((api) => api.rewind({ round, phase }));
    location.assign(links.battle(battle.id, GM));
  }

  return (
    <section class="sheet stack" aria-label="Rewind">
      <h2>Rewind</h2>
      <SelectField
        label="Back to the opening of"
        hint="The service’s dice will fall as they did before, so a rewind mends orders, not luck."
        options={[...moments.keys()].map((name) => [name, name])}
        value={chosen}
        onChange={setChosen}
      />
      <Confirm verb="Rewind" question={`Rewind to ${nameOf({ round, phase })}?`} action={rewind}>
        Every order and change since then is undone. The chronicle keeps a note of it.
      </Confirm>
    </section>
  );
}
