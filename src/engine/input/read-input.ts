import {
  getMetadataStorage,
  IS_DEFINED,
  isObject,
  ValidateBy,
  validateSync,
  type ValidationError,
  type ValidatorOptions,
} from 'class-validator';
import type { Fault } from '../../rules/refusal.js';
import { allOf, cut } from '../../rules/words.js';
import { MAX_FAULTS } from '../limits.js';
import { invalidInput } from '../problem.js';
import type { Dto } from './dto.js';
import type { Fields, FieldSpec } from './fields.js';
import { describeValue, isBlank, isEmptyTable, type Kind, mismatch } from './kinds.js';

const OPTIONS: ValidatorOptions = {
  // A stock rule such as `@Min` says nothing of a field that is left out.
  skipMissingProperties: true,
  stopAtFirstError: true,
  forbidUnknownValues: false,
};

const isMissing = (value: unknown): boolean => value === undefined || value === null;

function fits(value: unknown, { kind, optional, onNull }: FieldSpec): boolean {
  if (value === undefined) return optional;
  return value === null ? onNull !== 'refuse' : kind.accepts(value);
}

/**
 * One class with every rule of these fields. On the DTO itself, a subclass's rule for a field
 * would hide those that it inherits.
 */
function classWithRules(fields: Fields): Dto {
  // eslint-disable-next-line @typescript-eslint/no-extraneous-class -- its rules are declared below
  class Checked {}
  for (const [name, spec] of fields) {
    // Under this name a rule runs before the others, and also on a missing value.
    const validate = (value: unknown): boolean => fits(value, spec);
    ValidateBy({ name: IS_DEFINED, validator: { validate } })(Checked.prototype, name);
    for (const rule of spec.rules ?? []) {
      getMetadataStorage().addValidationMetadata({ ...rule, target: Checked });
    }
  }
  return Checked;
}

/** Worded here, since class-validator would expand a `$value` in the caller's own text. */
function explain({ property, value, constraints = {} }: ValidationError, spec: FieldSpec): string {
  const { kind, onNull } = spec;
  if (isMissing(value)) {
    return `is required: send ${kind.expected}${onNull === 'keep' ? ', or null' : ''}`;
  }
  if (!kind.accepts(value)) return mismatch(kind, value);
  const [stock = ''] = Object.values(constraints);
  return stock.startsWith(`${property} `)
    ? stock.slice(property.length + 1)
    : `is not valid: ${stock}`;
}

/** Has class-validator hold an object's fields to their kinds, and to any stock decorators. */
function checkFields(fields: Fields): (input: object) => Fault[] {
  let Checked: Dto | undefined;
  return (input) => {
    Checked ??= classWithRules(fields);
    return validateSync(Object.assign(new Checked(), input), OPTIONS).flatMap((error) => {
      const spec = fields.get(error.property);
      return spec ? [{ field: error.property, message: explain(error, spec) }] : [];
    });
  };
}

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
