import { shape } from '../../engine/input/shapes.js';
import { standalone } from '../../engine/operations/operation.js';
import {
  cupFor,
  type ReadyRoll,
  ROLLING,
  ROLLING_BY_URL,
  rollOnce,
} from '../../rolls/stateless.js';
import type { Dice } from '../../rules/dice/dice.js';
import { itemAt } from '../../rules/lists.js';
import { checkOf, D100, rollCheck, tellCheck } from '../../rules/openquest/check.js';
import { rollClash } from '../../rules/openquest/clash.js';
import { openQuestHouseRules } from '../../rules/openquest/house-rules.js';
import { oppose, tellOpposed } from '../../rules/openquest/opposed.js';
import { summarized } from '../../rules/words.js';
import {
  type CheckDto,
  CheckInputDto,
  CheckQueryDto,
  CheckResultDto,
  type CheckSpecDto,
  OpposedInputDto,
  OpposedResultDto,
  type OpposedRollDto,
  type OpposedSpecDto,
} from './dto/checks.dto.js';
import { ClashInputDto, ClashResultDto } from './dto/clash.dto.js';
import { ZAMA } from './examples.js';

export function checkRoll(spec: CheckSpecDto): ReadyRoll<CheckDto> {
  const { skill, modifier = 0, faces } = spec;
  const houseRules = openQuestHouseRules(spec.houseRules);
  return {
    dice: 1,
    faces,
    roller: (dice) => summarized(rollCheck(dice, skill, modifier, houseRules), tellCheck),
  };
}

export function opposedRoll(spec: OpposedSpecDto): ReadyRoll<OpposedRollDto> {
  const houseRules = openQuestHouseRules(spec.houseRules);
  function roller(dice: Dice): OpposedRollDto {
    // Both are drawn at once, so that a table with no faces yet is asked for two.
    const rolls = dice.roll(2, D100);
    const checks = spec.checks.map(({ skill, modifier = 0 }, index) =>
      summarized(checkOf(itemAt(rolls, index), skill, modifier, houseRules), tellCheck),
    );
    const [first, second] = [itemAt(checks, 0), itemAt(checks, 1)];
    const winner = oppose(first, second, houseRules);
    return { checks, winner, summary: tellOpposed(first, second, winner) };
  }
  return { dice: 2, faces: spec.faces, roller };
}

export const OPENQUEST_ROLLS = [
  standalone({
    ...ROLLING,
    name: 'rollCheck',
    summary: 'Make an OpenQuest check',
    description: 'One roll from 1 to 100, graded against the skill plus its modifier.',
    route: 'POST /v1/openquest/rolls/check',
    body: CheckInputDto,
    examples: {
      'Fresh dice': { skill: 65, modifier: 25 },
      "The table's dice": { skill: 65, faces: [7] },
    },
    returns: shape(CheckResultDto),
    answer: ({ body }, host): CheckResultDto => rollOnce(checkRoll(body), body.seed, host),
  }),

  standalone({
    ...ROLLING_BY_URL,
    name: 'rollCheckByUrl',
    summary: 'Make an OpenQuest check by URL',
    route: 'GET /v1/openquest/rolls/check',
    query: CheckQueryDto,
    returns: shape(CheckResultDto),
    answer: ({ query }, host): CheckResultDto =>
      rollOnce(checkRoll({ ...query, houseRules: query }), query.seed, host),
  }),

  standalone({
    ...ROLLING,
    name: 'rollOpposed',
    summary: 'Oppose two OpenQuest checks',
    description:
      'The better grade wins. Between two successes the higher roll wins, and between two failures the lower.',
    route: 'POST /v1/openquest/rolls/opposed',
    body: OpposedInputDto,
    examples: { 'Two commanders': { checks: [{ skill: 70, modifier: 25 }, { skill: 80 }] } },
    returns: shape(OpposedResultDto),
    answer: ({ body }, host): OpposedResultDto => rollOnce(opposedRoll(body), body.seed, host),
  }),

  standalone({
    ...ROLLING,
    name: 'rollClash',
    summary: 'Fight one round of an OpenQuest battle',
    description:
      'Attacks, casualties and morale, with nothing stored. Tactics checks are drawn in army order, ' +
      'then morale checks. An order may bring its own `faces`.',
    errors: ['illegal_order', 'bad_faces'],
    route: 'POST /v1/openquest/rolls/clash',
    body: ClashInputDto,
    examples: { Zama: { armies: ZAMA.armies } },
    returns: shape(ClashResultDto),
    answer({ body }, host): ClashResultDto {
      host.spend('input', { results: 1, dice: 2 * body.armies.length });
      const cup = cupFor(body.seed);
      return { ...rollClash(body, cup), seed: cup.seed };
    },
  }),
];
