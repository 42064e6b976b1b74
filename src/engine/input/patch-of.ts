import { IS_DEFINED } from 'class-validator';
import type { Dto } from './dto.js';
import { declareField, type FieldSpec } from './fields.js';
import { findShape, Input, shape } from './shapes.js';

const NESTED_PATCHES = new Map<Dto, Dto>();

/** In a merge patch any field may be left out, and null restores the default of one that has one. */
function patchField(spec: FieldSpec): PropertyDecorator {
  const nested = spec.kind.type as Dto;
  return declareField({
    ...spec,
    kind: findShape(nested) ? shape(nestedPatch(nested)) : spec.kind,
    optional: true,
    onNull: spec.optional ? 'keep' : 'refuse',
    rules: spec.rules?.filter(({ type }) => type !== IS_DEFINED),
  });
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
  // eslint-disable-next-line @typescript-eslint/no-extraneous-class -- its fields are declared below
  class Patch {}
  for (const [name, spec] of shape(dto).fields) {
    if (!fixed.includes(name)) patchField(spec)(Patch.prototype, name);
  }
  return Patch;
}
