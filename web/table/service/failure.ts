import { type ErrorCode, type Fault, WarcouncilError } from 'warcouncil/client';
import { OFFLINE } from '../offline/mode.js';
import { capitalized } from '../ui/words.js';

export const failedWith = (error: unknown, code: ErrorCode): error is WarcouncilError =>
  error instanceof WarcouncilError && error.code === code;

/** The API's names for the fields that the table labels otherwise. */
const LABELS: Partial<Record<string, string>> = {
  armies: 'army',
  heroes: 'hero',
  strength: 'men',
  startingStrength: 'men at the start',
  enemyStrength: 'the enemy’s men',
  doctrine: 'played by',
  virtues: 'dots',
  channels: 'channels left',
  specialForces: 'special force',
  designate: 'new objective',
  heroics: 'heroic deed',
  situational: 'circumstance',
  value: 'worth',
  faces: 'real dice',
  red: 'red dice',
  black: 'black dice',
  subtract: 'off the result',
  url: 'webhook address',
  recovered: 'injured who recover',
  casualtyPercent: 'what a success inflicts',
};

const labelOf = (name: string): string =>
  LABELS[name] ?? name.replace(/[A-Z]/g, (letter) => ` ${letter.toLowerCase()}`);

/** `armies.1.commander.lore` reads: Army 2, “Lore”. */
export function inWords(field: string): string {
  const parts = [...field.matchAll(/([a-z]+)(?:\.(\d+))?/gi)]
    .filter(([path]) => path === field || path !== 'commander')
    .map(([, name = '', index]) => labelOf(name) + (index ? ` ${Number(index) + 1}` : ''));
  const label = `“${capitalized(parts.pop() ?? field)}”`;
  return capitalized([...parts, label].join(', '));
}

export const UNREACHABLE = 'The connection is lost. Try again: what you have typed is kept.';
const FALTERED = 'The service has faltered. Try again: what you have typed is kept.';

/** The service's own words for these are meant for a programmer. */
const FOR_PLAYERS: Partial<Record<ErrorCode, string>> = {
  unreachable: UNREACHABLE,
  bad_reply: UNREACHABLE,
  unavailable: OFFLINE ? undefined : FALTERED,
  internal_error: FALTERED,
  rate_limited: 'The service is busy. Wait a little, then try again.',
  unauthenticated: 'The host wants a link or an API key that it knows.',
  forbidden: 'Your seat may not do that.',
  not_found: 'That is no longer there.',
  too_large: 'That is more than the service can take at once.',
};

function tellFault({ field, message }: Fault): string {
  const plain = message
    .replace(/, with no NUL.*|: send .*/, '')
    .replace(/\b([a-z]+[A-Z]\w*|strength)\b/g, labelOf);
  return `${inWords(field)} ${plain}.`;
}

/** Any failure, in words for a player. */
export function explain(error: unknown): string {
  if (!(error instanceof WarcouncilError)) {
    return error instanceof Error ? error.message : String(error);
  }
  if (error.errors.length > 0) return error.errors.map(tellFault).join(' ');
  // A store's failure ends in the browser's own exception.
  return FOR_PLAYERS[error.code] ?? error.message.replace(/ \w+Error: .*/, '');
}
