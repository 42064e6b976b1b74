import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { useTable } from '../battle/table-context.js';
import { GM } from '../service/seats.js';
import { sideName } from '../service/shapes.js';
import { links } from '../shell/route.js';
import { type Option, SelectField } from '../ui/choices.js';
import { Confirm } from '../ui/confirm.js';
import { TEXT_LENGTH, TextField } from '../ui/fields.js';

export function RulingPanel(): JSX.Element {
  const { battle, command } = useTable();
  const [winner, setWinner] = useState<string | null>(null);
  const [note, setNote] = useState<string | null>(null);
  const tell = (side: string | null): string =>
    side === null ? 'A draw' : `Victory for ${sideName(battle.armies, side)}`;
  const sides = [null, ...new Set(battle.armies.map(({ side }) => side))];

  async function rule(): Promise<void> {
    await command((api) => api.end({ winner, note }));
    location.assign(links.battle(battle.id, GM));
  }

  return (
    <section class="sheet stack" aria-label="Ruling">
      <h2>End it by ruling</h2>
      <SelectField
        label="Outcome"
        options={sides.map((side): Option<string | null> => [side, tell(side)])}
        value={winner}
        onChange={setWinner}
      />
      <TextField label="What happened" maxLength={TEXT_LENGTH} value={note} onChange={setNote} />
      <Confirm verb="End the battle" question={`${tell(winner)}?`} action={rule}>
        The battle ends at once. A rewind can open it again.
      </Confirm>
    </section>
  );
}
