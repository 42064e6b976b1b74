export const CRITICALS = ['tenth', 'doubles'] as const;
export const CASUALTIES = ['each_success', 'winner_only'] as const;
export const BOTH_FAIL = ['lower_roll_wins', 'indecisive'] as const;
export const CORNERED = ['surrenders', 'fights_on'] as const;

export interface OpenQuestHouseRules {
  readonly criticals: (typeof CRITICALS)[number];
  readonly casualties: (typeof CASUALTIES)[number];
  readonly bothFail: (typeof BOTH_FAIL)[number];
  readonly cornered: (typeof CORNERED)[number];
}

const DEFAULTS: OpenQuestHouseRules = {
  criticals: 'tenth',
  casualties: 'each_success',
  bothFail: 'lower_roll_wins',
  cornered: 'surrenders',
};

export function openQuestHouseRules(chosen?: Partial<OpenQuestHouseRules>): OpenQuestHouseRules {
  return chosen ? { ...DEFAULTS, ...chosen } : DEFAULTS;
}
