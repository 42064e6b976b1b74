import type { JSX } from 'preact';
import type { OpenQuestArmy } from 'warcouncil/client';
import type { Bound } from '../../ui/bind.js';
import { CheckField } from '../../ui/fields.js';

/** On real dice, the player rolls again and types the roll that stands. */
export const canReroll = ({ dice, commander }: OpenQuestArmy): boolean =>
  dice === 'server' && commander.heroPoints > 0;

interface Props extends Bound<boolean> {
  readonly army: OpenQuestArmy;
}

export function RerollField({ army, ...reroll }: Props): JSX.Element | null {
  if (!canReroll(army)) return null;
  const label = `Reroll a failure for a hero point (${army.commander.heroPoints} left)`;
  return <CheckField label={label} {...reroll} />;
}
