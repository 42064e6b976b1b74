import type { JSX } from 'preact';
import { useTable } from '../battle/table-context.js';
import { Button } from '../ui/button.js';
import { proposalOf, useProposal } from './deed-form.js';
import type { Doing } from './heroes.js';

/** What whoever speaks for a hero can do about its standing deed. */
export function DeedActions({ look, ...doing }: Doing & { readonly look?: string }): JSX.Element {
  const table = useTable();
  const draft = useProposal(doing);
  const { hero, deed } = doing;

  function rework(): void {
    draft.onChange(proposalOf(table, deed));
  }

  async function withdraw(): Promise<void> {
    await table.command('withdrawDeed', deed.id);
    if (table.seat.hero === hero.key) rework();
  }

  return (
    <div class="actions">
      <Button class={look} onClick={rework}>
        Change the deed
      </Button>
      <Button class={look} action={withdraw}>
        Withdraw it
      </Button>
    </div>
  );
}
