import { isObject } from 'class-validator';
import type { Fault } from '../../rules/refusal.js';
import { allOf, cut } from '../../rules/words.js';
import { MAX_FAULTS } from '../limits.js';
import { invalidInput } from '../problem.js';
import { checkFields } from './check-fields.js';
import type { Fields, FieldSpec } from './fields.js';
import { describeValue, isBlank, isEmptyTable, type Kind, mismatch } from './kinds.js';

const MAX_KEY_SHOWN = 60;

/** The field that a key names, in whatever case and with whatever between its words. */
export function fieldMeant(key: string, names: readonly string[]): string | undefined {
  const bare = (name: string): string => name.replace(/[\s_-]/g, '').toLowerCase();
  return names.find((name) => bare(name) === bare(key));
}

/** In quotes where some of it would not be seen. */
export function shownKey(key: string): string {
  const shown = cut(key, MAX_KEY_SHOWN);
  return /^$|^\s|\s$|\p{C}/u.test(shown) ? JSON.stringify(shown) : shown;
}

function unknownField(key: string, fields: Fields): string {
  const names = [...fields.keys()];
  const meant = fieldMeant(cut(key, MAX_KEY_SHOWN), names);
  if (meant) return `is not a field here: write ${meant}`;
  return `is not a field here: the fields are ${allOf(names)}`;
}

/** Forms send "" for a box left empty. Where null has a meaning, only emptied text stands for it. */
function isEmpty(value: unknown, { kind, onNull }: FieldSpec): boolean {
  return value === null || (isBlank(value) && (onNull !== 'keep' || kind.type === 'String'));
}

/**
 * Copies an object's declared fields, as they were meant, and has class-validator check them.
 * It stands in for class-transformer, which walks all of a body before any limit applies.
 */
export function readFields(fields: Fields): NonNullable<Kind['read']> {
  const check = checkFields(fields);
  const defaulted = [...fields].filter(([, spec]) => spec.fallback !== undefined);
  return (sent, path, faults) => {
    if (!isObject(sent) && !isEmptyTable(sent)) return sent;
    const prefix = path && `${path}.`;
    const input: Record<string, unknown> = {};

    for (const [key, value] of Object.entries(sent)) {
      if (faults.length >= MAX_FAULTS) return input;
      const spec = fields.get(key);
      if (!spec) {
        faults.push({ field: prefix + shownKey(key), message: unknownField(key, fields) });
      } else if (!isEmpty(value, spec)) {
        input[key] = spec.kind.read ? spec.kind.read(value, prefix + key, faults) : value;
      } else if (spec.onNull !== 'omit') {
        input[key] = null;
      }
    }

    for (const [key, { fallback }] of defaulted) input[key] ??= fallback;
    for (const { field, message } of check(input)) faults.push({ field: prefix + field, message });
    return input;
  };
}

/** A request's body, query or argument as plain, checked data. A missing one is `{}`. */
export function readInput(kind: Pick<Kind, 'read'>, sent: unknown): object {
  const faults: Fault[] = [];
  const input = kind.read?.(sent ?? {}, '', faults);
  if (!isObject(input)) {
    throw invalidInput([
      { field: 'body', message: `must be a JSON object, not ${describeValue(sent)}` },
    ]);
  }
  if (faults.length > 0) throw invalidInput(faults);
  return input;
}

/** One value that is no field of an input, such as a header. */
export function readValue(kind: Kind, field: string, sent: unknown): unknown {
  const value = kind.read ? kind.read(sent, field, []) : sent;
  if (!kind.accepts(value)) throw invalidInput([{ field, message: mismatch(kind, sent) }]);
  return value;
}
