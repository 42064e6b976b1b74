import type { JSX } from 'preact';
import type { Army } from '../service/shapes.js';
import { range } from '../ui/lists.js';
import { figure } from '../ui/words.js';

const COMPANIES = 20;

/** As the rules are written, an army breaks at its first defeat or its last man. */
export const hasBreakingPoint = ({ breaksAt, startingStrength }: Army): boolean =>
  breaksAt > 0 && breaksAt < startingStrength;

export function Strength({ strength, startingStrength }: Army): JSX.Element {
  return (
    <p class="strength">
      <b>{figure(strength)}</b>{' '}
      {strength < startingStrength ? `of ${figure(startingStrength)}` : 'men'}
    </p>
  );
}

/** The army as blocks on a map, each a twentieth of its full strength, and the line it must hold. */
export function Ranks(army: Army): JSX.Element {
  const full = Math.max(army.strength, army.startingStrength);
  const manned = Math.ceil((COMPANIES * army.strength) / full);
  return (
    <div class="ranks" aria-hidden="true">
      {range(COMPANIES).map((index) => (
        <i class={index < manned ? 'manned' : ''} />
      ))}
      {hasBreakingPoint(army) && <b style={{ '--at': army.breaksAt / full }} />}
    </div>
  );
}
