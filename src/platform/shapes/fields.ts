import type { Type } from '@nestjs/common';
import { ValidateBy } from 'class-validator';
import { type Kind, mismatch } from './kinds.js';

export interface FieldSpec {
  readonly kind: Kind;
  readonly description: string;
  readonly example?: unknown;
  /** Put in its place when it is left out. */
  readonly fallback?: unknown;
  /** Whether it may be left out. */
  readonly optional: boolean;
  /** What null means: an error, the same as leaving it out, or a value of its own. */
  readonly onNull: 'refuse' | 'omit' | 'keep';
}

export type Fields = ReadonlyMap<string, FieldSpec>;

const OWN_FIELDS = new WeakMap<object, Map<string, FieldSpec>>();

/** A class's fields, inherited ones first. */
export function fieldsOf(dto: Type): Fields {
  const parent = Object.getPrototypeOf(dto) as Type;
  const inherited = parent === Function.prototype ? [] : fieldsOf(parent);
  return new Map([...inherited, ...(OWN_FIELDS.get(dto) ?? [])]);
}

export function fitsField(value: unknown, { kind, optional, onNull }: FieldSpec): boolean {
  if (value === undefined) return optional;
  return value === null ? onNull !== 'refuse' : kind.accepts(value);
}

export function declareField(spec: FieldSpec): PropertyDecorator {
  const { kind, onNull } = spec;
  const validate = (value: unknown): boolean => fitsField(value, spec);
  const explain = (value: unknown): string =>
    value === undefined || value === null
      ? `is required: send ${kind.expected}${onNull === 'keep' ? ', or null' : ''}`
      : mismatch(kind, value);

  return (prototype, name) => {
    const own = OWN_FIELDS.get(prototype.constructor) ?? new Map<string, FieldSpec>();
    OWN_FIELDS.set(prototype.constructor, own.set(String(name), spec));
    // class-validator expands "$value" and the like in a message, so one that quotes the
    // caller's text travels in the context instead.
    ValidateBy(
      { name: 'kind', validator: { validate, defaultMessage: () => 'kind' } },
      { context: { explain } },
    )(prototype, name);
  };
}

/** A field that is always there, and never null. */
export function Is(kind: Kind, description: string, example?: unknown): PropertyDecorator {
  return declareField({ kind, description, example, optional: false, onNull: 'refuse' });
}

/** A field that is always there, but may be null. */
export function Nullable(kind: Kind, description: string, example?: unknown): PropertyDecorator {
  return declareField({ kind, description, example, optional: false, onNull: 'keep' });
}

/** A field that may be left out. Null and blank text leave it out too. */
export function Optional(kind: Kind, description: string, example?: unknown): PropertyDecorator {
  return declareField({ kind, description, example, optional: true, onNull: 'omit' });
}

/** A field of a merge patch, which null sets back to its default. */
export function Resettable(kind: Kind, description: string, example?: unknown): PropertyDecorator {
  return declareField({ kind, description, example, optional: true, onNull: 'keep' });
}

/** For a default too deep in an order for the rules to fill in before they compare a retry. */
export function Defaulted(kind: Kind, description: string, fallback: unknown): PropertyDecorator {
  return declareField({ kind, description, fallback, optional: true, onNull: 'omit' });
}
