import type { JSX } from 'preact';
import type { CheckOdds, OpenQuestArmy } from 'warcouncil/client';
import type { Bound } from '../../ui/bind.js';
import { CheckField } from '../../ui/fields.js';

/** On real dice, the player rolls again and types the roll that stands. */
export const canReroll = ({ dice, commander }: OpenQuestArmy): boolean =>
  dice === 'server' && commander.heroPoints > 0;

/** The odds of the roll that stands, when a failure or a fumble is rolled again. */
export function withReroll(odds: CheckOdds): CheckOdds {
  const again = odds.failure + odds.fumble;
  return {
    ...odds,
    critical: odds.critical * (1 + again),
    success: odds.success * (1 + again),
    failure: odds.failure * again,
    fumble: odds.fumble * again,
  };
}

interface Props extends Bound<boolean> {
  readonly army: OpenQuestArmy;
}

export function RerollField({ army, ...reroll }: Props): JSX.Element | null {
  if (!canReroll(army)) return null;
  const label = `Reroll a failure for a hero point (${army.commander.heroPoints} left)`;
  return <CheckField label={label} {...reroll} />;
}
