import type { ArgumentMetadata, PipeTransform } from '@nestjs/common';
import { readInput } from '../../engine/input/read-input.js';
import { findShape } from '../../engine/input/shapes.js';

/** Reads every parameter, in either API, whose type is a declared input. */
export class InputPipe implements PipeTransform {
  transform(value: unknown, { metatype, type }: ArgumentMetadata): unknown {
    const input = findShape(metatype);
    if (!input) return value;
    if (!input.amongOthers) return readInput(input, value);

    // A GraphQL field's other arguments have their own readers. Only a query string can hold a
    // name that nobody declared, and the guard has read its token.
    const own = Object.entries(value as object).filter(([name]) =>
      type === 'query' ? name !== 'token' : input.fields.has(name),
    );
    return readInput(input, Object.fromEntries(own));
  }
}
