import { shape } from '../../engine/input/shapes.js';
import { standalone } from '../../engine/operations/operation.js';
import { ROLLING, ROLLING_BY_URL, rollOnce } from '../../rolls/stateless.js';
import {
  CasualtyInputDto,
  CasualtyResultDto,
  PoolInputDto,
  PoolResultDto,
} from './dto/rolls.dto.js';
import { CasualtyQueryDto, PoolQueryDto } from './odds/odds.dto.js';
import { casualtyRoll, poolRoll } from './rolls.js';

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
