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

/** What players call the fields of an army, by path. One that is not listed follows from others. */
export type FieldNames = Readonly<Record<string, string>>;

const COMMON_NAMES: FieldNames = {
  name: 'its name',
  status: 'its standing',
  strength: 'its men',
  startingStrength: 'the men it began with',
  breakingPoint: 'its breaking point',
  dice: 'its dice',
  doctrine: 'its doctrine',
  'commander.name': 'its commander',
};

function tellValue(value: unknown): string {
  if (typeof value === 'number') return figure(value);
  if (typeof value === 'boolean') return value ? 'yes' : 'no';
  if (typeof value === 'string') return `"${value}"`;
  return Array.isArray(value) && value.length > 0 ? allOf(value.map(tellValue)) : 'none';
}

export function tellChanges(changes: readonly Change[], names: FieldNames): string[] {
  return changes.flatMap(({ field, from, to }) => {
    const name = names[field] ?? COMMON_NAMES[field];
    return name ? [`${name} from ${tellValue(from)} to ${tellValue(to)}`] : [];
  });
}
