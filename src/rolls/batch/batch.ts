import {
  MAX_REQUEST_DICE,
  MAX_RESULTS,
  type RequestBudget,
} from '../../platform/request-budget.js';
import { cupFor, type ReadyRoll, statelessRoll } from '../stateless.js';
import { casualtyRoll, poolRoll } from '../../games/exalted/rolls.js';
import { checkRoll, opposedRoll } from '../../games/openquest/rolls.js';
import { invalidInput } from '../../platform/problem.js';
import { turnIsOver } from '../../platform/turns.js';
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

export async function rollBatch(
  { rolls, seed }: BatchInputDto,
  budget: RequestBudget,
): Promise<BatchResultDto> {
  const entries = rolls.map(entryOf);
  const count = sum(entries.map(({ times }) => times));
  const dice = sum(entries.map((entry) => entry.times * entry.dice));
  budget.spend('rolls', { entries: entries.length, results: count, dice });

  const cup = cupFor(seed);
  const results: BatchRollDto[] = [];
  let summary = `${counted(count, 'roll')}.`;
  for (const { kind, faces, facesField, roller, times, label } of entries) {
    for (let made = 0; made < times; made++) {
      if (turnIsOver()) await budget.takeTurn();
      const roll = cup.roll(faces, facesField, roller);
      results.push({ label, [kind]: roll });
      if (summary.length > MAX_SUMMARY_LENGTH) continue;
      summary += ` ${label === null ? '' : `${label}: `}${roll.summary}`;
    }
  }
  return { results, summary: oneLine(summary), seed: cup.seed };
}
