import { dequal } from 'dequal';
import { allOf, figure } from '../words.js';

export interface Change {
  readonly field: string;
  readonly from: unknown;
  readonly to: unknown;
}

function isGroup(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

function fieldOf(value: unknown, key: string): unknown {
  return isGroup(value) ? (value[key] ?? null) : null;
}

/** Each field that differs, named by its path: `commander.lore`. */
export function changesBetween(from: unknown, to: unknown, field = ''): Change[] {
  const group = [to, from].find(isGroup);
  if (group) {
    return Object.keys(group).flatMap((key) =>
      changesBetween(fieldOf(from, key), fieldOf(to, key), field ? `${field}.${key}` : key),
    );
  }
  return dequal(from, to) ? [] : [{ field, from, to }];
}

/** What players call an army's fields and the house rules, by path. Others follow from these. */
export type FieldNames = Readonly<Record<string, string>>;

const COMMON_NAMES: FieldNames = {
  name: 'its name',
  strength: 'its men',
  startingStrength: 'the men it began with',
  breakingPoint: 'its own breaking point',
  'commander.name': 'its commander',
};

function tellValue(value: unknown): string {
  if (typeof value === 'number') return figure(value);
  if (typeof value === 'string') return `"${value}"`;
  return Array.isArray(value) && value.length > 0 ? allOf(value.map(tellValue)) : 'none';
}

/** The changes that have words of their own. */
function tellEvent(army: string, { field, from, to }: Change): string | [] {
  if (field === 'status' && to === 'fighting') return `${army} rallied, and fights on.`;
  if (field === 'dice') return `The ${to === 'table' ? 'table' : 'server'} now rolls for ${army}.`;
  if (field !== 'doctrine') return [];
  if (typeof to === 'string') return `The ${to} doctrine took command of ${army}.`;
  return `A player took command of ${army} from the ${String(from)} doctrine.`;
}

/** In whole sentences. */
export function tellChanges(army: string, changes: readonly Change[], names: FieldNames): string[] {
  const edits = changes.flatMap(({ field, from, to }) => {
    const name = names[field] ?? COMMON_NAMES[field];
    if (!name) return [];
    if (typeof to === 'boolean') return `it ${to ? 'now' : 'no longer'} has ${name}`;
    return `${name} from ${tellValue(from)} to ${tellValue(to)}`;
  });
  return [
    ...(edits.length > 0 ? [`The game master changed ${army}: ${allOf(edits)}.`] : []),
    ...changes.flatMap((change) => tellEvent(army, change)),
  ];
}
