import type { Dto } from './dto.js';
import { Is } from './fields.js';
import { shape } from './shapes.js';

/** A base class with an input's fields as a result shows them: all there, defaults filled in. */
export function FilledIn<Fields extends object>(input: Dto<Fields>): Dto<Required<Fields>> {
  // eslint-disable-next-line @typescript-eslint/no-extraneous-class -- its fields are declared below
  class Filled {}
  for (const [name, { kind, description }] of shape(input).fields) {
    Is(kind, description)(Filled.prototype, name);
  }
  return Filled as Dto<Required<Fields>>;
}
