import type { JSX } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { QrCode } from './qr-code.js';

interface Props {
  readonly link: string;
  readonly title: string;
  /** Whether its code may show from the start. */
  readonly open: boolean;
}

export function SeatLink({ link, title, open }: Props): JSX.Element {
  const box = useRef<HTMLInputElement>(null);
  const [copied, setCopied] = useState<string>();

  function copy(): void {
    box.current?.select();
    // eslint-disable-next-line @typescript-eslint/no-deprecated -- navigator.clipboard is withheld over plain HTTP and in frames.
    if (document.execCommand('copy')) setCopied(link);
  }

  return (
    <div class="stack">
      <div class="seat-link">
        <input ref={box} readOnly aria-label={`Link for ${title}`} value={link} />
        <button type="button" aria-live="polite" onClick={copy}>
          {copied === link ? 'Copied' : 'Copy'}
        </button>
      </div>
      {/* One code shows at a time, so that a player cannot scan the enemy's. */}
      <details name="qr-code" open={open}>
        <summary>QR code</summary>
        <QrCode text={link} label={`QR code for ${title}`} />
      </details>
    </div>
  );
}
