import type { JSX } from 'preact';
import { useTable } from '../battle/table-context.js';
import { noteLinkSaved, savedLinks, useKeyring } from '../service/kept-battles.js';
import { GM } from '../service/seats.js';
import { useStored } from '../service/stored.js';
import { links } from '../shell/route.js';
import { Button } from '../ui/button.js';
import { CopyField } from './copy-field.js';

/** Asks the game master, until they say that they have, to keep their link outside the browser. */
export function SaveLink(): JSX.Element | null {
  const { id, campaignId } = useTable().battle;
  const token = useKeyring(id)[GM];
  if (useStored(savedLinks)[campaignId] || !token) return null;
  const link = location.origin + location.pathname + links.join(id, token);
  return (
    <section class="sheet stack tight highlighted" aria-label="Save your link">
      <h2>Save your link</h2>
      <p class="hint">
        Only this browser holds the game master’s seat, and it may forget: Safari does after a week
        away. Keep this link where only you can read it.
      </p>
      <CopyField label="Your link as game master" link={link} />
      <Button
        onClick={() => {
          noteLinkSaved(id, true);
        }}
      >
        I have saved it
      </Button>
    </section>
  );
}
