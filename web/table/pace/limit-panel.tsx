import { dequal } from 'dequal';
import type { JSX } from 'preact';
import { tellDuration } from '../../../src/rules/battle/turn-limit.js';
import { useTable } from '../battle/table-context.js';
import { setupOf } from '../games/setups.js';
import { useDraft } from '../service/use-draft.js';
import { Button } from '../ui/button.js';
import { Form } from '../ui/form.js';
import { TimeLeft } from './clock.js';
import { type Limit, LimitFields } from './limit-fields.js';

export function LimitPanel(): JSX.Element {
  const { game, battle, command } = useTable();
  const { turnLimit, deadline } = battle;
  const draft = useDraft<Limit | null | undefined>(`${battle.id}/turn-limit`, turnLimit);
  const limit = draft.value ?? null;

  async function apply(): Promise<void> {
    await (limit ? command('setTurnLimit', limit) : command('removeTurnLimit'));
    draft.discard();
  }

  return (
    <Form label="Pace" class="sheet stack" onSubmit={apply}>
      <h2>Pace</h2>
      <p>
        {turnLimit
          ? `The turn limit is ${tellDuration(turnLimit.seconds)}. `
          : 'The battle waits for a player for as long as it takes.'}
        <TimeLeft battle={battle} />
      </p>
      <LimitFields game={setupOf(game)} {...draft} />
      {!dequal(limit, turnLimit) && (
        <>
          {limit && deadline && <p class="hint">A new limit starts the clock afresh.</p>}
          <Button type="submit">{limit ? 'Set the turn limit' : 'Remove the turn limit'}</Button>
        </>
      )}
    </Form>
  );
}
