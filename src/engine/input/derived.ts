import { IS_DEFINED } from 'class-validator';
import type { Dto } from './dto.js';
import { declareField, fieldsOf, type FieldSpec } from './fields.js';
import { findShape, Input, shape } from './shapes.js';

function classOf<Value = object>(fields: Iterable<readonly [string, FieldSpec]>): Dto<Value> {
  // eslint-disable-next-line @typescript-eslint/no-extraneous-class -- its fields are declared below
  class Derived {}
  for (const [name, spec] of fields) declareField(spec)(Derived.prototype, name);
  return Derived as Dto<Value>;
}

/** A base class with the fields of two others, side by side. */
export function Joined<First extends object, Second extends object>(
  first: Dto<First>,
  second: Dto<Second>,
): Dto<First & Second> {
  return classOf([...fieldsOf(first), ...fieldsOf(second)]);
}

/** A base class with some of another's fields. */
export function PickedFrom<Value extends object, Name extends keyof Value>(
  dto: Dto<Value>,
  names: readonly Name[],
): Dto<Pick<Value, Name>> {
  return classOf([...fieldsOf(dto)].filter(([name]) => names.includes(name as Name)));
}

/** A base class with an input's fields as a result shows them: all there, defaults filled in. */
export function FilledIn<Fields extends object>(input: Dto<Fields>): Dto<Required<Fields>> {
  return classOf(
    [...shape(input).fields].map(([name, { kind, description }]) => [
      name,
      { kind, description, optional: false, onNull: 'refuse' },
    ]),
  );
}

const NESTED_PATCHES = new Map<Dto, Dto>();

/** In a merge patch any field may be left out, and null restores the default of one that has one. */
function patchField(spec: FieldSpec): FieldSpec {
  const nested = spec.kind.type as Dto;
  return {
    ...spec,
    kind: findShape(nested) ? shape(nestedPatch(nested)) : spec.kind,
    optional: true,
    onNull: spec.optional ? 'keep' : 'refuse',
    rules: spec.rules?.filter(({ type }) => type !== IS_DEFINED),
  };
}

function nestedPatch(dto: Dto): Dto {
  let patch = NESTED_PATCHES.get(dto);
  if (!patch) {
    const { name, description } = shape(dto);
    patch = Object.defineProperty(PatchOf(dto), 'name', { value: name.replace(/Input$/, 'Patch') });
    Input(`${description} Only the fields given change.`)(patch);
    NESTED_PATCHES.set(dto, patch);
  }
  return patch;
}

/** A base class with an input's fields, all but `fixed`, as a JSON merge patch takes them. */
export function PatchOf(dto: Dto, fixed: readonly string[] = []): Dto {
  const fields = [...shape(dto).fields].filter(([name]) => !fixed.includes(name));
  return classOf(fields.map(([name, spec]) => [name, patchField(spec)]));
}
