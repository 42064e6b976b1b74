import type { JSX } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { act } from '../service/act.js';
import { explain, failedWith } from '../service/failure.js';
import { links } from '../shell/route.js';
import { Dialog } from '../ui/confirm.js';
import { openCampaign } from './campaigns.js';

export function OpenFile(): JSX.Element {
  const picker = useRef<HTMLInputElement>(null);
  const [rival, setRival] = useState<File>();

  async function open(file: File, replace: boolean): Promise<void> {
    try {
      location.assign(links.return(await openCampaign(file, replace)));
    } catch (cause) {
      if (failedWith(cause, 'invalid_input') && cause.errors[0]?.field === 'replace')
        setRival(file);
      else throw new Error(`“${file.name}” was not opened. ${explain(cause)}`, { cause });
    }
  }

  return (
    <section class="sheet stack" aria-label="Saved campaigns">
      <h2>Saved campaigns</h2>
      <p>Battles stay in this browser, which may forget them. Save each to a file as you play.</p>
      <button type="button" onClick={() => picker.current?.click()}>
        Open a saved campaign
      </button>
      <input
        ref={picker}
        type="file"
        hidden
        onChange={({ currentTarget }) => {
          const file = currentTarget.files?.[0];
          // Or the same file could not be chosen twice.
          currentTarget.value = '';
          if (file) void act(() => open(file, false));
        }}
      />
      {rival && (
        <Dialog
          verb="Replace it"
          question="Replace the campaign in this browser?"
          action={() => open(rival, true)}
          onClose={() => {
            setRival(undefined);
          }}
        >
          “{rival.name}” holds the same campaign at another point. Whatever the file lacks is lost,
          unless you cancel and save this one first.
        </Dialog>
      )}
    </section>
  );
}
