import type { Type } from '@nestjs/common';
import { isObject, validateSync } from 'class-validator';
import type { Fault } from '../../rules/refusal.js';
import { allOf, cut } from '../../rules/words.js';
import { MAX_FAULTS } from '../limits.js';
import { invalidInput } from '../problem.js';
import { type Fields, type FieldSpec, fitsField } from './fields.js';
import { describeValue, isBlank, type Kind, mismatch } from './kinds.js';

const MAX_KEY_SHOWN = 60;

function unknownField(key: string, fields: Fields): string {
  const bare = (name: string): string => name.replace(/[\s_-]/g, '').toLowerCase();
  const names = [...fields.keys()];
  const meant = names.find((name) => bare(name) === bare(key));
  if (meant) return `is not a field here: write ${meant}`;
  return `is not a field here: the fields are ${allOf(names)}`;
}

/** Forms send "" for a box left empty. Where null has a meaning, only emptied text stands for it. */
function isEmpty(value: unknown, { kind, onNull }: FieldSpec): boolean {
  return value === null || (isBlank(value) && (onNull !== 'keep' || kind.graphql === String));
}

/**
 * Copies an object's declared fields, as they were meant, and has class-validator check them.
 * It stands in for class-transformer, which walks all of a body before any limit applies.
 */
export function readFields(dto: Type, fields: Fields): NonNullable<Kind['read']> {
  const declared = [...fields];
  const defaulted = declared.filter(([, spec]) => spec.fallback !== undefined);
  return (sent, path, faults) => {
    if (!isObject(sent)) return sent;
    const prefix = path && `${path}.`;
    const input: Record<string, unknown> = {};

    for (const [key, value] of Object.entries(sent)) {
      if (faults.length >= MAX_FAULTS) return input;
      const spec = fields.get(key);
      if (!spec) {
        const shown = cut(key, MAX_KEY_SHOWN);
        faults.push({ field: prefix + shown, message: unknownField(shown, fields) });
      } else if (!isEmpty(value, spec)) {
        input[key] = spec.kind.read ? spec.kind.read(value, prefix + key, faults) : value;
      } else if (spec.onNull !== 'omit') {
        input[key] = null;
      }
    }

    for (const [key, { fallback }] of defaulted) input[key] ??= fallback;

    // validateSync searches every class's rules on each call, so it is asked only to list faults.
    if (declared.every(([key, spec]) => fitsField(input[key], spec))) return input;

    for (const error of validateSync(Object.assign(new dto() as object, input))) {
      const { explain } = error.contexts?.kind as { explain: (value: unknown) => string };
      faults.push({ field: prefix + error.property, message: explain(error.value) });
    }
    return input;
  };
}

/** A request's body, query or argument as plain, checked data. A missing one is `{}`. */
export function readInput(kind: Kind, sent: unknown): object {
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
