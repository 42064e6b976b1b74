import type { Dto } from './dto.js';
import { declareField, fieldsOf } from './fields.js';

/** A base class with the fields of two others, side by side. */
export function Joined<First extends object, Second extends object>(
  first: Dto<First>,
  second: Dto<Second>,
): Dto<First & Second> {
  // eslint-disable-next-line @typescript-eslint/no-extraneous-class -- its fields are declared below
  class Both {}
  for (const [name, spec] of [...fieldsOf(first), ...fieldsOf(second)]) {
    declareField(spec)(Both.prototype, name);
  }
  return Both as Dto<First & Second>;
}

/** A base class with some of another's fields. */
export function PickedFrom<Value extends object, Name extends keyof Value>(
  dto: Dto<Value>,
  names: readonly Name[],
): Dto<Pick<Value, Name>> {
  // eslint-disable-next-line @typescript-eslint/no-extraneous-class -- its fields are declared below
  class Some {}
  for (const [name, spec] of fieldsOf(dto)) {
    if (names.includes(name as Name)) declareField(spec)(Some.prototype, name);
  }
  return Some as Dto<Pick<Value, Name>>;
}
