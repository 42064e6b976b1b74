import type { ReadyRoll } from '../../rolls/stateless.js';
import { invalidInput } from '../../engine/problem.js';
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
import type {
  CasualtyRollDto,
  CasualtySpecDto,
  CasualtyTermsDto,
  PoolRollDto,
  PoolSpecDto,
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
