import type { JSX } from 'preact';
import { type ErrorCode, WarcouncilError } from 'warcouncil/client';
import { capitalized } from '../ui/words.js';

export const failedWith = (error: unknown, code: ErrorCode): error is WarcouncilError =>
  error instanceof WarcouncilError && error.code === code;

/** `armies.1.commander.lore` reads "Army 2, commander, lore". */
function inWords(field: string): string {
  const words = field
    .replace(/^armies\.(?=\d)/, 'army.')
    .replace(/\.(\d+)/g, (_match, index: string) => ` ${Number(index) + 1}`)
    .replace(/[A-Z]/g, (letter) => ` ${letter.toLowerCase()}`);
  return capitalized(words.replaceAll('.', ', '));
}

export function explain(error: unknown): string {
  if (error instanceof WarcouncilError && error.errors.length > 0) {
    return error.errors.map(({ field, message }) => `${inWords(field)} ${message}.`).join(' ');
  }
  return error instanceof Error ? error.message : String(error);
}

export function Failure({ error }: { readonly error: unknown }): JSX.Element | null {
  if (error === undefined) return null;
  return (
    <p class="notice warning" role="alert">
      {explain(error)}
    </p>
  );
}
