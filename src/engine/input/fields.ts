import { getMetadataStorage, type MetadataStorage } from 'class-validator';
import { distinct } from '../../rules/lists.js';
import type { Dto } from './dto.js';
import type { Kind } from './kinds.js';

type Rule = Parameters<MetadataStorage['addValidationMetadata']>[0];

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
  readonly graphqlOnly?: boolean;
  /** What class-validator's own decorators add to its kind. They go wherever the field is reused. */
  readonly rules?: readonly Rule[];
}

export type Fields = ReadonlyMap<string, FieldSpec>;

const OWN_FIELDS = new WeakMap<object, Map<string, FieldSpec>>();

/** A class's fields, inherited ones first. */
export function fieldsOf(dto: Dto): Fields {
  const parent = Object.getPrototypeOf(dto) as Dto;
  const inherited = parent === Function.prototype ? [] : fieldsOf(parent);
  const fields = new Map([...inherited, ...(OWN_FIELDS.get(dto) ?? [])]);

  for (const rule of getMetadataStorage().getTargetValidationMetadatas(dto, '', false, false)) {
    const name = rule.propertyName;
    const spec = fields.get(name);
    if (!spec) throw new Error(`${dto.name}.${name} has a rule but no kind: add @Is or @Optional`);
    fields.set(name, { ...spec, rules: distinct([...(spec.rules ?? []), rule]) });
  }
  return fields;
}

export function declareField(spec: FieldSpec): PropertyDecorator {
  return (prototype, name) => {
    const own = OWN_FIELDS.get(prototype.constructor) ?? new Map<string, FieldSpec>();
    OWN_FIELDS.set(prototype.constructor, own.set(String(name), spec));
  };
}

/** A field that is always there, and never null. */
export function Is(kind: Kind, description: string, example?: unknown): PropertyDecorator {
  return declareField({ kind, description, example, optional: false, onNull: 'refuse' });
}

/** A field of a result that REST leaves out. */
export function GraphqlOnly(kind: Kind, description: string): PropertyDecorator {
  return declareField({ kind, description, optional: false, onNull: 'refuse', graphqlOnly: true });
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
