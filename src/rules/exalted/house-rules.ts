export const EXPLODE = ['after_discards', 'before_discards'] as const;
export const PERCENT_OF = ['current', 'starting'] as const;
export const OVERCOME = ['meet', 'exceed'] as const;
export const OBJECTIVE_BOTCH = ['no_progress', 'lose_progress'] as const;
export const SIZE_BONUS = ['none', 'die_per_doubling'] as const;

export interface ExaltedHouseRules {
  readonly explode: (typeof EXPLODE)[number];
  readonly percentOf: (typeof PERCENT_OF)[number];
  readonly overcome: (typeof OVERCOME)[number];
  readonly objectiveBotch: (typeof OBJECTIVE_BOTCH)[number];
  readonly objectiveEndsBattle: boolean;
  readonly sizeBonus: (typeof SIZE_BONUS)[number];
}

const DEFAULTS: ExaltedHouseRules = {
  explode: 'after_discards',
  percentOf: 'current',
  overcome: 'meet',
  objectiveBotch: 'no_progress',
  objectiveEndsBattle: true,
  sizeBonus: 'none',
};

export function exaltedHouseRules(chosen?: Partial<ExaltedHouseRules>): ExaltedHouseRules {
  return chosen ? { ...DEFAULTS, ...chosen } : DEFAULTS;
}
