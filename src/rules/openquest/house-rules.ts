import { fromPreset, type Preset } from '../battle/presets.js';

export const CRITICALS = ['tenth', 'doubles'] as const;
export const CASUALTIES = ['each_success', 'winner_only'] as const;
export const CASUALTY_BASE = ['attacker', 'smaller'] as const;
export const BOTH_FAIL = ['lower_roll_wins', 'indecisive'] as const;
export const CORNERED = ['surrenders', 'fights_on'] as const;

export interface OpenQuestHouseRules {
  readonly preset: Preset;
  readonly breakingPoint: number;
  readonly criticals: (typeof CRITICALS)[number];
  readonly casualties: (typeof CASUALTIES)[number];
  readonly casualtyPercent: number;
  readonly casualtyBase: (typeof CASUALTY_BASE)[number];
  readonly bothFail: (typeof BOTH_FAIL)[number];
  readonly cornered: (typeof CORNERED)[number];
}

const AS_WRITTEN: OpenQuestHouseRules = {
  preset: 'as_written',
  breakingPoint: 0,
  criticals: 'tenth',
  casualties: 'each_success',
  casualtyPercent: 50,
  casualtyBase: 'attacker',
  bothFail: 'lower_roll_wins',
  cornered: 'surrenders',
};

const PITCHED: OpenQuestHouseRules = {
  ...AS_WRITTEN,
  preset: 'pitched',
  breakingPoint: 20,
  casualtyPercent: 10,
  casualtyBase: 'smaller',
};

export function openQuestHouseRules(chosen?: Partial<OpenQuestHouseRules>): OpenQuestHouseRules {
  return fromPreset({ as_written: AS_WRITTEN, pitched: PITCHED }, chosen);
}
