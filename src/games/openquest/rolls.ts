import type { ReadyRoll } from '../../rolls/stateless.js';
import type { Dice } from '../../rules/dice/dice.js';
import { itemAt } from '../../rules/lists.js';
import { checkOf, D100, rollCheck, tellCheck } from '../../rules/openquest/check.js';
import { openQuestHouseRules } from '../../rules/openquest/house-rules.js';
import { oppose, tellOpposed } from '../../rules/openquest/opposed.js';
import { summarized } from '../../rules/words.js';
import type { CheckDto, CheckSpecDto, OpposedRollDto, OpposedSpecDto } from './dto/checks.dto.js';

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
