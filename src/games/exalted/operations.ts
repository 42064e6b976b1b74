import { statelessRoll } from '../../rolls/stateless.js';
import { CasualtyResultDto, PoolResultDto } from './dto/rolls.dto.js';

export const ROLL_POOL = statelessRoll(
  'rollPool',
  'Roll an Exalted pool',
  'A 7, 8 or 9 is one success, and a 10 is two.',
  PoolResultDto,
);

export const ROLL_CASUALTY = statelessRoll(
  'rollCasualty',
  'Make an Exalted Casualty roll',
  'One white die is rolled with the red and black ones. Each red discards the lowest die and each ' +
    'black the highest. The one left explodes on a ten.',
  CasualtyResultDto,
);
