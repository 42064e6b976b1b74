import type { Fault, Needs } from '../../rules/refusal.js';
import { PROBLEMS } from '../problem.js';
import { Is, Optional } from '../input/fields.js';
import { INT, many, STRING } from '../input/kinds.js';
import { RestOutput, shape } from '../input/shapes.js';

const CODE = { ...STRING, schema: { type: 'string', enum: Object.keys(PROBLEMS) } };

@RestOutput('What is wrong with one field.')
class FaultDto implements Fault {
  @Is(STRING, "The field's path.", 'armies.1.commander.lore')
  field!: string;

  @Is(STRING, 'How to put it right.', 'must be a whole number from 0 to 10, not 11')
  message!: string;
}

@RestOutput('The dice that the table must roll next.')
class NeedsDto implements Needs {
  @Is(INT, 'How many.', 1)
  count!: number;

  @Is(INT, 'Of how many sides: 10 or 100.', 10)
  sides!: number;
}

@RestOutput('An error, as RFC 9457 describes. A refused request has changed nothing.')
export class ProblemDto {
  @Is(STRING, 'The code, as a URI.', 'urn:warcouncil:problem:invalid_input')
  type!: string;

  @Is(STRING, 'The code, in words.', PROBLEMS.invalid_input.title)
  title!: string;

  @Is(INT, 'The HTTP status.', 400)
  status!: number;

  @Is(CODE, 'What a program should branch on.')
  code!: string;

  @Is(STRING, 'What is wrong and how to put it right, for a person.')
  detail!: string;

  @Is(many(shape(FaultDto)), 'The fields at fault, if any are.')
  errors!: readonly Fault[];

  @Optional(shape(NeedsDto), 'With `bad_faces`, when there were too few.')
  needs?: Needs;
}
