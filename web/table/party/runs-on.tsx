import type { JSX } from 'preact';
import type { ArmyDraft } from '../armies/common-fields.js';
import { Warning } from '../ui/notices.js';

export type Troop = Pick<ArmyDraft, 'key' | 'side' | 'doctrine' | 'heroes'> & {
  status?: string | null;
};

/** Warns if a setup or a command would leave these armies with nobody to wait for. */
export function RunsOn({ armies }: { readonly armies: readonly Troop[] }): JSX.Element | null {
  const fighting = armies.filter(({ status }) => (status ?? 'fighting') === 'fighting');
  const opposed = new Set(fighting.map(({ key, side }) => side ?? key)).size > 1;
  const waits =
    fighting.some(({ doctrine }) => !doctrine) || armies.some(({ heroes }) => heroes?.length);
  if (waits || !opposed) return null;
  return (
    <Warning>
      With no hero and no army that a person plays, the doctrines fight on to the end at once.
    </Warning>
  );
}
