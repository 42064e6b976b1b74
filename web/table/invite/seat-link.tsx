import type { JSX } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { QrCode } from './qr-code.js';

export function SeatLink({ link, title }: { link: string; title: string }): JSX.Element {
  const box = useRef<HTMLInputElement>(null);
  const [copied, setCopied] = useState<string>();

  function copy(): void {
    box.current?.select();
    // eslint-disable-next-line @typescript-eslint/no-deprecated -- navigator.clipboard is withheld over plain HTTP and in frames.
    if (document.execCommand('copy')) setCopied(link);
  }

  return (
    <div class="stack">
      <QrCode text={link} label={`QR code for ${title}`} />
      <div class="seat-link">
        <input ref={box} readOnly aria-label={`Link for ${title}`} value={link} />
        <button type="button" aria-live="polite" onClick={copy}>
          {copied === link ? 'Copied' : 'Copy'}
        </button>
      </div>
    </div>
  );
}
