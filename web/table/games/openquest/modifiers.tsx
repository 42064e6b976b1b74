import type { JSX } from 'preact';
import type { Check, Schemas } from 'warcouncil/client';
import { RANGES } from '../../../../src/rules/openquest/ranges.js';
import { Figures } from '../../ui/figures.js';
import { capitalized, signed } from '../../ui/words.js';

export const MODIFIER = { ...RANGES.modifier, placeholder: '0' };

interface Props {
  readonly check: Pick<Check, 'skill' | 'target'>;
  readonly modifiers: readonly Schemas['Modifier'][];
}

/** The sum behind a tactics check. */
export function Modifiers({ check, modifiers }: Props): JSX.Element {
  const lines = modifiers.map(
    ({ reason, value }) =>
      [capitalized(reason), `${signed(value)}%`, value < 0 ? 'loss' : 'gain'] as const,
  );
  return (
    <Figures
      lines={[
        ['Lore (Military Tactics)', `${check.skill}%`],
        ...lines,
        ['To succeed', `${check.target}%`, 'total'],
      ]}
    />
  );
}
