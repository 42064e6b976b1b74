import type { Operation } from '../../platform/endpoint.js';
import { statelessRoll } from '../../rolls/stateless.js';
import { CheckResultDto, OpposedResultDto } from './dto/checks.dto.js';
import { ClashResultDto } from './dto/clash.dto.js';

export const ROLL_CHECK = statelessRoll(
  'rollCheck',
  'Make an OpenQuest check',
  'One roll from 1 to 100, graded against the skill plus its modifier.',
  CheckResultDto,
);

export const ROLL_OPPOSED = statelessRoll(
  'rollOpposed',
  'Oppose two OpenQuest checks',
  'The better grade wins. Between two successes the higher roll wins, and between two failures the lower.',
  OpposedResultDto,
);

export const ROLL_CLASH: Operation = {
  ...statelessRoll(
    'rollClash',
    'Fight one round of an OpenQuest battle',
    'Attacks, casualties and morale, with nothing stored. Tactics checks are drawn in army order, ' +
      'then morale checks. An order may bring its own `faces`.',
    ClashResultDto,
  ),
  errors: ['illegal_order', 'bad_faces'],
};
