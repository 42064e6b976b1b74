import type { DeedRules, SpentDeed } from '../battle/party/party.js';
import { signed, type Summarized, summarized } from '../words.js';
import {
  type Check,
  type Criticals,
  rollCheck,
  succeeded,
  tellCheck,
  tellCheckRoll,
} from './check.js';
import { type Modifier, STEP } from './modifiers.js';

export interface OpenQuestDeedCheck {
  readonly skill: number;
  readonly modifier: number;
}

/** A deed is the rule text's heroics: points on the army's attack, or on its morale check. */
export const openQuestDeeds: DeedRules<Criticals, OpenQuestDeedCheck, Summarized<Check>> = {
  phase: 'attack',
  moralePhase: 'morale',
  worth: STEP,
  tellWorth: (worth) => `${signed(worth)}%`,

  roll: ({ skill, modifier }, dice, houseRules) =>
    summarized(rollCheck(dice, skill, modifier, houseRules), tellCheck),

  resultOf(_check, roll) {
    if (roll.grade === 'fumble') return 'botch';
    return succeeded(roll) ? 'success' : 'failure';
  },

  tellRoll: (_check, roll) => `${tellCheckRoll(roll)}.`,
};

export function heroicsOf({ name, text, worth }: SpentDeed): Modifier {
  return { kind: 'heroics', value: worth, reason: `${name}: ${text}` };
}
