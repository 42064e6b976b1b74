import { type ErrorCode, type Fault, WarcouncilError } from 'warcouncil/client';
import { capitalized } from '../ui/words.js';

export const failedWith = (error: unknown, code: ErrorCode): error is WarcouncilError =>
  error instanceof WarcouncilError && error.code === code;

const spaced = (name: string): string =>
  name.replace(/[A-Z]/g, (letter) => ` ${letter.toLowerCase()}`);

/** `armies.1.commander.lore` reads "Army 2, commander, lore". */
export function inWords(field: string): string {
  const words = spaced(field)
    .replace(/^armies\.(?=\d)/, 'army.')
    .replace(/\.(\d+)/g, (_match, index: string) => ` ${Number(index) + 1}`);
  return capitalized(words.replaceAll('.', ', '));
}

const UNREACHABLE = 'The connection is lost. Try again: what you have typed is kept.';
const FALTERED = 'The service has faltered. Try again: what you have typed is kept.';

/** The service's own words for these are meant for a programmer. */
const FOR_PLAYERS: Partial<Record<ErrorCode, string>> = {
  unreachable: UNREACHABLE,
  bad_reply: UNREACHABLE,
  unavailable: FALTERED,
  internal_error: FALTERED,
  rate_limited: 'The service is busy. Wait a little, then try again.',
  unauthenticated: 'The host does not accept this link or key.',
  forbidden: 'Your seat may not do that.',
  not_found: 'That is no longer there.',
  too_large: 'That is more than the service can take at once.',
};

function tellFault({ field, message }: Fault): string {
  const plain = message.replace(/, with no NUL.*/, '').replace(/\b[a-z]+[A-Z]\w*/g, spaced);
  return `${inWords(field)} ${plain}.`;
}

/** Any failure, in words for a player. */
export function explain(error: unknown): string {
  if (!(error instanceof WarcouncilError)) {
    return error instanceof Error ? error.message : String(error);
  }
  if (error.errors.length > 0) return error.errors.map(tellFault).join(' ');
  return FOR_PLAYERS[error.code] ?? error.message;
}
