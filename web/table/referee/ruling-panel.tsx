import type { JSX } from 'preact';
import type { Schemas } from 'warcouncil/client';
import { MAX_TEXT_LENGTH } from '../../../src/rules/limits.js';
import { useTable } from '../battle/table-context.js';
import { GM } from '../service/seats.js';
import { sideName } from '../service/shapes.js';
import { useDraft } from '../service/use-draft.js';
import { links } from '../shell/route.js';
import { binder } from '../ui/bind.js';
import { type Option, SelectField } from '../ui/choices.js';
import { Confirm } from '../ui/confirm.js';
import { TextField } from '../ui/fields.js';
import { allOf } from '../ui/words.js';

export function RulingPanel(): JSX.Element {
  const { battle, command } = useTable();
  const draft = useDraft<Schemas['RulingInput']>(`${battle.id}/ruling`, { winner: null });
  const bind = binder(draft);
  const tell = (side: string | null): string =>
    side === null ? 'A draw' : `Victory for ${sideName(battle.armies, side)}`;
  const sides = [null, ...new Set(battle.armies.map(({ side }) => side))];
  // A rewind may have taken the chosen side out of the battle.
  const winner = sides.find((side) => side === draft.value.winner) ?? null;
  const victors = battle.armies.filter(({ side }) => side === winner);
  const beaten = victors.length > 0 && victors.every(({ status }) => status !== 'fighting');
  const warning = beaten && (
    <p class="notice warning">
      That side is out of the battle:{' '}
      {allOf(victors.map(({ name, status }) => `${name} (${status})`))}.
    </p>
  );

  async function rule(): Promise<void> {
    await command('end', { ...draft.value, winner });
    draft.discard();
    location.assign(links.battle(battle.id, GM));
  }

  return (
    <section class="sheet stack" aria-label="Ruling">
      <h2>End it by ruling</h2>
      <SelectField
        label="Outcome"
        options={sides.map((side): Option<string | null> => [side, tell(side)])}
        {...bind('winner')}
        value={winner}
      />
      <TextField label="What happened" maxLength={MAX_TEXT_LENGTH} {...bind('note')} />
      {warning}
      <Confirm verb="End the battle" question={`${tell(winner)}?`} terms={beaten} action={rule}>
        <div class="stack tight">
          {warning}
          <p>The battle ends at once. A rewind can open it again.</p>
        </div>
      </Confirm>
    </section>
  );
}
