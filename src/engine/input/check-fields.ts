import {
  getMetadataStorage,
  IS_DEFINED,
  ValidateBy,
  validateSync,
  type ValidationError,
  type ValidatorOptions,
} from 'class-validator';
import type { Fault } from '../../rules/refusal.js';
import type { Dto } from './dto.js';
import type { Fields, FieldSpec } from './fields.js';
import { mismatch } from './kinds.js';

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
export function checkFields(fields: Fields): (input: object) => Fault[] {
  let Checked: Dto | undefined;
  return (input) => {
    Checked ??= classWithRules(fields);
    return validateSync(Object.assign(new Checked(), input), OPTIONS).flatMap((error) => {
      const spec = fields.get(error.property);
      return spec ? [{ field: error.property, message: explain(error, spec) }] : [];
    });
  };
}
