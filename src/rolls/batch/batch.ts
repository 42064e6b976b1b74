import { MAX_BATCH_ENTRIES, MAX_REQUEST_DICE, MAX_RESULTS } from '../../engine/budget.js';
import type { Host } from '../../engine/host/host.js';
import { Is, Nullable, Optional } from '../../engine/input/fields.js';
import { list, many, STRING, TEXT, whole } from '../../engine/input/kinds.js';
import { Input, Output, shape } from '../../engine/input/shapes.js';
import { standalone } from '../../engine/operations/operation.js';
import { invalidInput } from '../../engine/problem.js';
import {
  CasualtyRollDto,
  CasualtySpecDto,
  PoolRollDto,
  PoolSpecDto,
} from '../../games/exalted/dto/rolls.dto.js';
import { casualtyRoll, poolRoll } from '../../games/exalted/rolls.js';
import {
  CheckDto,
  CheckSpecDto,
  OpposedRollDto,
  OpposedSpecDto,
} from '../../games/openquest/dto/checks.dto.js';
import { checkRoll, opposedRoll } from '../../games/openquest/rolls.js';
import { MAX_SUMMARY_LENGTH } from '../../rules/limits.js';
import { sum } from '../../rules/lists.js';
import { counted, figure, oneLine } from '../../rules/words.js';
import { Seed, SeedUsed, Summary } from '../fields.js';
import { cupFor, type ReadyRoll, ROLLING } from '../stateless.js';

@Input('One entry of a batch: exactly one of `pool`, `casualty`, `check` and `opposed`.')
class BatchEntryInputDto {
  @Optional(shape(PoolSpecDto), 'An Exalted pool roll.')
  pool?: PoolSpecDto;

  @Optional(shape(CasualtySpecDto), 'An Exalted Casualty roll.')
  casualty?: CasualtySpecDto;

  @Optional(shape(CheckSpecDto), 'An OpenQuest check.')
  check?: CheckSpecDto;

  @Optional(shape(OpposedSpecDto), 'Two opposed OpenQuest checks.')
  opposed?: OpposedSpecDto;

  @Optional(
    whole(1, MAX_RESULTS),
    'How often to make the roll. It does not go with `faces`. The default is 1.',
  )
  times?: number;

  @Optional(TEXT, 'Comes back with each of its results.')
  label?: string;
}

@Input('Many rolls, of either game.')
class BatchInputDto {
  @Is(
    list(shape(BatchEntryInputDto), 1, MAX_BATCH_ENTRIES),
    'The rolls, which draw their dice in this order.',
  )
  rolls!: readonly BatchEntryInputDto[];

  @Seed()
  seed?: string;
}

@Output('One result of a batch. It has the one roll that its entry asked for.')
class BatchRollDto {
  @Nullable(STRING, "Its entry's label.")
  label!: string | null;

  @Optional(shape(PoolRollDto), 'An Exalted pool roll.')
  pool?: PoolRollDto;

  @Optional(shape(CasualtyRollDto), 'An Exalted Casualty roll.')
  casualty?: CasualtyRollDto;

  @Optional(shape(CheckDto), 'An OpenQuest check.')
  check?: CheckDto;

  @Optional(shape(OpposedRollDto), 'Two opposed OpenQuest checks.')
  opposed?: OpposedRollDto;
}

@Output('The results of a batch.')
class BatchResultDto {
  @Is(many(shape(BatchRollDto)), 'One for each roll made, flat and in order.')
  results!: readonly BatchRollDto[];

  @Summary()
  summary!: string;

  @SeedUsed()
  seed!: string | null;
}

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

/** Leaves room to say how many rolls are left out. */
const ROOM_FOR_ROLLS = MAX_SUMMARY_LENGTH - ` And ${figure(MAX_RESULTS)} more.`.length;

/** Tells as many whole rolls as fit, since one that is cut short might show 12 as 1. */
function tellBatch(results: readonly BatchRollDto[]): string {
  let summary = `${counted(results.length, 'roll')}.`;
  for (const [index, { label, pool, casualty, check, opposed }] of results.entries()) {
    const roll = pool ?? casualty ?? check ?? opposed;
    const told = oneLine(` ${label === null ? '' : `${label}: `}${roll?.summary ?? ''}`);
    if (summary.length + told.length > ROOM_FOR_ROLLS) {
      return `${summary} And ${figure(results.length - index)} more.`;
    }
    summary += told;
  }
  return summary;
}

const ROLLS_A_PIECE = 500;

async function rollBatch({ rolls, seed }: BatchInputDto, host: Host): Promise<BatchResultDto> {
  const entries = rolls.map(entryOf);
  const count = sum(entries.map(({ times }) => times));
  const dice = sum(entries.map((entry) => entry.times * entry.dice));
  host.spend('rolls', { entries: entries.length, results: count, dice });

  const cup = cupFor(seed);
  const results: BatchRollDto[] = [];
  for (const { kind, faces, facesField, roller, times, label } of entries) {
    for (let made = 0; made < times; made++) {
      results.push({ label, [kind]: cup.roll(faces, facesField, roller) });
      if (results.length % ROLLS_A_PIECE === 0) await host.pause();
    }
  }
  return { results, summary: tellBatch(results), seed: cup.seed };
}

const EXAMPLE: BatchInputDto = {
  rolls: [
    { label: 'Archers', pool: { dice: 6 }, times: 3 },
    { label: 'Sentry', check: { skill: 45, faces: [38] } },
  ],
};

export const ROLL_BATCH = standalone({
  ...ROLLING,
  name: 'rollBatch',
  summary: 'Make many rolls at once',
  description: `Rolls without \`faces\` share one stream of dice. One request may ask for ${figure(MAX_RESULTS)} results and ${figure(MAX_REQUEST_DICE)} dice.`,
  route: 'POST /v1/rolls/batch',
  body: BatchInputDto,
  examples: { 'Both games': EXAMPLE },
  returns: shape(BatchResultDto),
  heavy: true,
  answer: ({ body }, host) => rollBatch(body, host),
});
