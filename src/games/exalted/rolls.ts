import { shape } from '../../engine/input/shapes.js';
import { standalone } from '../../engine/operations/operation.js';
import { invalidInput } from '../../engine/problem.js';
import { type ReadyRoll, ROLLING, ROLLING_BY_URL, rollOnce } from '../../rolls/stateless.js';
import { noteBreaking } from '../../rules/battle/breaking-point.js';
import type { Dice } from '../../rules/dice/dice.js';
import {
  type CasualtyPool,
  type Ranks,
  rollCasualty,
  tellCasualty,
} from '../../rules/exalted/casualty.js';
import { exaltedHouseRules } from '../../rules/exalted/house-rules.js';
import { rollPool, tellPool } from '../../rules/exalted/pool.js';
import { MAX_DICE } from '../../rules/limits.js';
import { figure, summarized } from '../../rules/words.js';
import {
  CasualtyInputDto,
  CasualtyQueryDto,
  CasualtyResultDto,
  type CasualtyRollDto,
  type CasualtySpecDto,
  type CasualtyTermsDto,
  PoolInputDto,
  PoolQueryDto,
  PoolResultDto,
  type PoolRollDto,
  type PoolSpecDto,
} from './dto/rolls.dto.js';

export function poolRoll({ dice, bonusSuccesses, faces }: PoolSpecDto): ReadyRoll<PoolRollDto> {
  return {
    dice,
    faces,
    roller: (source) => summarized(rollPool(source, dice, bonusSuccesses), tellPool),
  };
}

/** `prefix` is the path of the roll within its request. */
export function casualtyTerms(
  { red = 0, black = 0, subtract = 0, strength, startingStrength, enemyStrength }: CasualtyTermsDto,
  prefix = '',
): { pool: CasualtyPool; ranks: Ranks | null } {
  if (1 + red + black > MAX_DICE) {
    const message = `plus black must be at most ${MAX_DICE - 1}: with the white die, a roll has at most ${figure(MAX_DICE)} dice`;
    throw invalidInput([{ field: `${prefix}red`, message }]);
  }
  return {
    pool: { red, black, subtract },
    ranks:
      strength === undefined
        ? null
        : {
            strength,
            startingStrength: startingStrength ?? strength,
            enemyStrength: enemyStrength ?? strength,
          },
  };
}

export function casualtyRoll(spec: CasualtySpecDto, prefix = ''): ReadyRoll<CasualtyRollDto> {
  const { pool, ranks } = casualtyTerms(spec, prefix);
  const houseRules = exaltedHouseRules(spec.houseRules);
  const army = ranks && { ...ranks, breakingPoint: null };
  function roller(source: Dice): CasualtyRollDto {
    const roll = summarized(rollCasualty(source, pool, ranks, houseRules), tellCasualty);
    return army ? noteBreaking(roll, army, roll.survivors ?? 0, houseRules) : roll;
  }
  return { dice: 1 + pool.red + pool.black, faces: spec.faces, roller };
}

export const EXALTED_ROLLS = [
  standalone({
    ...ROLLING,
    name: 'rollPool',
    summary: 'Roll an Exalted pool',
    description: 'A 7, 8 or 9 is one success, and a 10 is two.',
    route: 'POST /v1/exalted/rolls/pool',
    body: PoolInputDto,
    examples: { 'Fresh dice': { dice: 7 }, "The table's dice": { dice: 3, faces: [10, 7, 1] } },
    returns: shape(PoolResultDto),
    answer: ({ body }, host): PoolResultDto => rollOnce(poolRoll(body), body.seed, host),
  }),

  standalone({
    ...ROLLING,
    name: 'rollCasualty',
    summary: 'Make an Exalted Casualty roll',
    description:
      'One white die is rolled with the red and black ones. Each red discards the lowest die and each ' +
      'black the highest. The one left explodes on a ten.',
    route: 'POST /v1/exalted/rolls/casualty',
    body: CasualtyInputDto,
    examples: {
      'From a seed': { red: 2, black: 1, strength: 5000, seed: 'thorns' },
      'An exploding ten at the table': { red: 1, faces: [10, 3, 6] },
    },
    returns: shape(CasualtyResultDto),
    answer: ({ body }, host): CasualtyResultDto => rollOnce(casualtyRoll(body), body.seed, host),
  }),

  standalone({
    ...ROLLING_BY_URL,
    name: 'rollPoolByUrl',
    summary: 'Roll an Exalted pool by URL',
    route: 'GET /v1/exalted/rolls/pool',
    query: PoolQueryDto,
    returns: shape(PoolResultDto),
    answer: ({ query }, host): PoolResultDto => rollOnce(poolRoll(query), query.seed, host),
  }),

  standalone({
    ...ROLLING_BY_URL,
    name: 'rollCasualtyByUrl',
    summary: 'Make an Exalted Casualty roll by URL',
    route: 'GET /v1/exalted/rolls/casualty',
    query: CasualtyQueryDto,
    returns: shape(CasualtyResultDto),
    answer: ({ query }, host): CasualtyResultDto =>
      rollOnce(casualtyRoll({ ...query, houseRules: query }), query.seed, host),
  }),
];
