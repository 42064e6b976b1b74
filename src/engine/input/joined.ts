import type { Type } from '@nestjs/common';
import { declareField, fieldsOf } from './fields.js';

/** A base class with the fields of two others, side by side. */
export function Joined<First, Second>(
  first: Type<First>,
  second: Type<Second>,
): Type<First & Second> {
  // eslint-disable-next-line @typescript-eslint/no-extraneous-class -- its fields are declared below
  class Both {}
  for (const [name, spec] of [...fieldsOf(first), ...fieldsOf(second)]) {
    declareField(spec)(Both.prototype, name);
  }
  return Both as Type<First & Second>;
}
