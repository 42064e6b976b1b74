import type { JSX } from 'preact';
import { useRef, useState } from 'preact/hooks';

export function CopyField({ link, label }: { link: string; label: string }): JSX.Element {
  const box = useRef<HTMLInputElement>(null);
  const [copied, setCopied] = useState<string>();

  function copy(): void {
    box.current?.select();
    // eslint-disable-next-line @typescript-eslint/no-deprecated -- navigator.clipboard is withheld over plain HTTP and in frames.
    if (document.execCommand('copy')) setCopied(link);
  }

  return (
    <div class="with-button">
      <input ref={box} readOnly aria-label={label} value={link} />
      <button type="button" aria-live="polite" onClick={copy}>
        {copied === link ? 'Copied' : 'Copy'}
      </button>
    </div>
  );
}
