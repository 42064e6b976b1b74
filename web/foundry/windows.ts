import { type JSX, render } from 'preact';
import type { Vtt, VttWindow } from './vtt.js';

const FORM_WIDTH = 460;

/** Does the work, and tells the user if it fails. */
export function attempt(vtt: Vtt, work: () => Promise<void>): void {
  work().catch((error: unknown) => {
    vtt.notify('error', error instanceof Error ? error.message : String(error));
  });
}

export function openForm(
  vtt: Vtt,
  title: string,
  form: (close: () => void) => JSX.Element,
): VttWindow {
  const content = document.createElement('div');
  content.style.overflowY = 'auto';
  render(
    form(() => {
      opened.close();
    }),
    content,
  );
  const opened = vtt.openWindow({ title, content, width: FORM_WIDTH });
  return opened;
}
