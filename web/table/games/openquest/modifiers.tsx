import type { JSX } from 'preact';
import type { Check, Schemas } from 'warcouncil/client';
import { capitalized, signed } from '../../ui/words.js';

interface Props {
  readonly check: Pick<Check, 'skill' | 'target'>;
  readonly modifiers: readonly Schemas['Modifier'][];
}

/** The sum behind a tactics check. */
export function Modifiers({ check, modifiers }: Props): JSX.Element {
  return (
    <dl class="reckoning">
      <div>
        <dt>Lore (Military Tactics)</dt>
        <dd>{check.skill}%</dd>
      </div>
      {modifiers.map(({ reason, value }) => (
        <div>
          <dt>{capitalized(reason)}</dt>
          <dd class={value < 0 ? 'failure' : 'success'}>{signed(value)}%</dd>
        </div>
      ))}
      <div class="total">
        <dt>To succeed</dt>
        <dd>{check.target}%</dd>
      </div>
    </dl>
  );
}
