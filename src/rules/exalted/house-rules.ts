import { fromPreset, type Preset } from '../battle/presets.js';

export const EXPLODE = ['after_discards', 'before_discards'] as const;
export const PERCENT_OF = ['current', 'starting', 'average'] as const;
export const LEAST_LOSS = ['tens', 'one'] as const;
export const OVERCOME = ['meet', 'exceed'] as const;
export const OBJECTIVE_BOTCH = ['no_progress', 'lose_progress'] as const;
export const SIZE_BONUS = ['none', 'die_per_doubling'] as const;

export interface ExaltedHouseRules {
  readonly preset: Preset;
  readonly breakingPoint: number;
  readonly explode: (typeof EXPLODE)[number];
  readonly percentOf: (typeof PERCENT_OF)[number];
  readonly leastLoss: (typeof LEAST_LOSS)[number];
  readonly overcome: (typeof OVERCOME)[number];
  readonly objectiveBotch: (typeof OBJECTIVE_BOTCH)[number];
  readonly objectiveEndsBattle: boolean;
  readonly sizeBonus: (typeof SIZE_BONUS)[number];
}

const AS_WRITTEN: ExaltedHouseRules = {
  preset: 'as_written',
  breakingPoint: 100,
  explode: 'after_discards',
  percentOf: 'current',
  leastLoss: 'tens',
  overcome: 'meet',
  objectiveBotch: 'no_progress',
  objectiveEndsBattle: true,
  sizeBonus: 'none',
};

const PITCHED: ExaltedHouseRules = {
  ...AS_WRITTEN,
  preset: 'pitched',
  breakingPoint: 25,
  percentOf: 'average',
  leastLoss: 'one',
};

export function exaltedHouseRules(chosen?: Partial<ExaltedHouseRules>): ExaltedHouseRules {
  return fromPreset({ as_written: AS_WRITTEN, pitched: PITCHED }, chosen);
}
