import { isDeepStrictEqual } from 'node:util';

export interface Change {
  readonly field: string;
  readonly from: unknown;
  readonly to: unknown;
}

function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

export function valueAt(root: unknown, path: string): unknown {
  return path.split('.').reduce((value, key) => (isRecord(value) ? value[key] : undefined), root);
}

/** Each field that differs, named by its path: `commander.lore`. */
export function changesBetween(from: unknown, to: unknown, field = ''): Change[] {
  if (isRecord(from) && isRecord(to)) {
    return Object.keys(to).flatMap((key) =>
      changesBetween(from[key], to[key], field ? `${field}.${key}` : key),
    );
  }
  return isDeepStrictEqual(from, to) ? [] : [{ field, from, to }];
}
