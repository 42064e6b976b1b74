import type { ArgumentMetadata, PipeTransform } from '@nestjs/common';
import { readInput } from './read-input.js';
import { findShape } from './shapes.js';

/** Reads every parameter, in either API, whose type is a declared input. */
export class InputPipe implements PipeTransform {
  transform(value: unknown, { metatype }: ArgumentMetadata): unknown {
    const input = findShape(metatype);
    if (!input) return value;
    if (!input.besideCredentials) return readInput(input, value);
    const { token, idempotencyKey, ...params } = value as Record<string, unknown>;
    return readInput(input, params);
  }
}
