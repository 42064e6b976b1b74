import { dequal } from 'dequal';

export interface Change {
  readonly field: string;
  readonly from: unknown;
  readonly to: unknown;
}

function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

function fieldOf(value: unknown, key: string): unknown {
  return isRecord(value) ? (value[key] ?? null) : null;
}

/** Each field that differs, named by its path: `commander.lore`. */
export function changesBetween(from: unknown, to: unknown, field = ''): Change[] {
  const group = [to, from].find(isRecord);
  if (group) {
    return Object.keys(group).flatMap((key) =>
      changesBetween(fieldOf(from, key), fieldOf(to, key), field ? `${field}.${key}` : key),
    );
  }
  return dequal(from, to) ? [] : [{ field, from, to }];
}
