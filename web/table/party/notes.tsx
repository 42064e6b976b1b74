import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Battle, Schemas } from 'warcouncil/client';
import { MAX_NOTE_LENGTH } from '../../../src/rules/limits.js';
import { useTable } from '../battle/table-context.js';
import { seatDraft } from '../orders/use-order.js';
import { useDraft } from '../service/use-draft.js';
import { Button } from '../ui/button.js';
import { TextArea } from '../ui/fields.js';
import { Form } from '../ui/form.js';
import './party.css';

type NoteAdded = Schemas['NoteAdded'];

/** The game master, and an author who has left the battle, are named only in the summary. */
function authorOf({ armies }: Battle, note: NoteAdded): string | undefined {
  const army = armies.find(({ key }) => key === note.army);
  const author = note.hero === null ? army : army?.heroes.find(({ key }) => key === note.hero);
  return author?.name ?? note.summary.split(': ')[0];
}

export function Note({ note }: { readonly note: NoteAdded }): JSX.Element {
  return (
    <figure class="note">
      <blockquote class="written">{note.text}</blockquote>
      <figcaption class="hint">— {authorOf(useTable().battle, note)}</figcaption>
    </figure>
  );
}

export function NoteForm(): JSX.Element | null {
  const table = useTable();
  const draft = useDraft(seatDraft(table, 'note'), '');
  const [begun] = useState(draft.value !== '');
  // Each note gets a fresh field, since the browser would mark the emptied one as faulty.
  const [added, setAdded] = useState(0);
  if (table.seat.role === 'spectator') return null;

  async function add(): Promise<void> {
    await table.command('addNote', draft.value);
    draft.discard();
    setAdded(added + 1);
  }

  return (
    <details class="sheet note-form" open={begun}>
      <summary>Add to the story</summary>
      <Form label="Note" onSubmit={add}>
        <TextArea
          key={added}
          label="Your note, for all to read"
          placeholder="Rain sweeps the pass…"
          rows={4}
          maxLength={MAX_NOTE_LENGTH}
          value={draft.value}
          onChange={draft.onChange}
        />
        <Button type="submit">Add the note</Button>
        <p class="hint news" role="status">
          {added > 0 && draft.value === '' && 'It is in the chronicle.'}
        </p>
      </Form>
    </details>
  );
}
