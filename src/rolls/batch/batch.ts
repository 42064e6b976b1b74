import {
  MAX_REQUEST_DICE,
  MAX_RESULTS,
  type RequestBudget,
} from '../../platform/request-budget.js';
import { cupFor, type ReadyRoll, statelessRoll } from '../stateless.js';
import { casualtyRoll, poolRoll } from '../../games/exalted/rolls.js';
import { checkRoll, opposedRoll } from '../../games/openquest/rolls.js';
import { invalidInput } from '../../platform/problem.js';
import type { DiceCup } from '../../rules/dice/cup.js';
import { rollFaces } from '../../rules/dice/table.js';
import { MAX_SUMMARY_LENGTH } from '../../rules/limits.js';
import { sum } from '../../rules/lists.js';
import { counted, figure, oneLine } from '../../rules/words.js';
import {
  type BatchEntryInputDto,
  type BatchInputDto,
  BatchResultDto,
  type BatchRollDto,
} from './batch.dto.js';

export const ROLL_BATCH = statelessRoll(
  'rollBatch',
  'Make many rolls at once',
  `Rolls without \`faces\` share one stream of dice. One request may ask for ${figure(MAX_RESULTS)} results and ${figure(MAX_REQUEST_DICE)} dice.`,
  BatchResultDto,
);

interface Entry extends ReadyRoll<{ readonly summary: string }> {
  readonly kind: string;
  readonly facesField: string;
  readonly times: number;
  readonly label: string | null;
}

function entryOf(input: BatchEntryInputDto, index: number): Entry {
  const { pool, casualty, check, opposed, times = 1, label = null } = input;
  const field = `rolls.${index}`;
  const [roll, another] = [
    pool && { kind: 'pool', ...poolRoll(pool) },
    casualty && { kind: 'casualty', ...casualtyRoll(casualty, `${field}.casualty.`) },
    check && { kind: 'check', ...checkRoll(check) },
    opposed && { kind: 'opposed', ...opposedRoll(opposed) },
  ].filter((given) => given !== undefined);

  if (!roll || another) {
    throw invalidInput([
      { field, message: 'must have exactly one of pool, casualty, check and opposed' },
    ]);
  }
  if (roll.faces && input.times !== undefined) {
    const message = 'does not go with faces: give each set of faces an entry of its own';
    throw invalidInput([{ field: `${field}.times`, message }]);
  }
  return { ...roll, facesField: `${field}.${roll.kind}.faces`, times, label };
}

/**
 * A checked batch, which rolls as its results are read, so that they need never all be in memory.
 * Whatever is wrong with it is thrown before the first.
 */
export class Batch {
  readonly #entries: readonly Entry[];
  readonly #cup: DiceCup;
  #summary: string;

  constructor({ rolls, seed }: BatchInputDto, budget: RequestBudget) {
    const entries = rolls.map(entryOf);
    const count = sum(entries.map(({ times }) => times));
    const dice = sum(entries.map((entry) => entry.times * entry.dice));
    budget.spend('rolls', { entries: entries.length, results: count, dice });
    for (const { faces, facesField, roller } of entries) {
      if (faces) rollFaces(faces, facesField, roller);
    }
    this.#entries = entries;
    this.#cup = cupFor(seed);
    this.#summary = `${counted(count, 'roll')}.`;
  }

  *results(): Generator<BatchRollDto> {
    for (const { kind, faces, facesField, roller, times, label } of this.#entries) {
      for (let made = 0; made < times; made++) {
        const roll = this.#cup.roll(faces, facesField, roller);
        if (this.#summary.length <= MAX_SUMMARY_LENGTH) {
          this.#summary += ` ${label === null ? '' : `${label}: `}${roll.summary}`;
        }
        yield { label, [kind]: roll };
      }
    }
  }

  /** The rest of the answer, once the results have been read. */
  ending(): Omit<BatchResultDto, 'results'> {
    return { summary: oneLine(this.#summary), seed: this.#cup.seed };
  }
}
