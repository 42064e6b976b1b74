import type { JSX } from 'preact';
import type { Game } from '../games/game.js';
import { setupOf } from '../games/setups.js';
import { useStored } from '../service/stored.js';
import { blankField, shelves, startFrom } from './drafts.js';
import { named, type Setup } from './game-setup.js';

const titleOf = ({ name, armies }: Setup): string =>
  name ??
  named(armies.slice(0, 2))
    .map((army) => army.name)
    .join(' against ');

/** The examples, and the way back to the drafts that they replaced. */
export function Starts({ game }: { readonly game: Game }): JSX.Element {
  const shelf = useStored(shelves)[game.name] ?? [];
  const { houseRules, bonuses, stakes, turnLimit } = useStored(setupOf(game).draft);
  // The choices in view above stay. The house rules, which are folded away, go with their draft.
  const customs = { houseRules: { preset: houseRules?.preset }, bonuses, stakes, turnLimit };
  const offer = (start: Setup, title = titleOf(start)): JSX.Element => (
    <button
      type="button"
      class="link"
      onClick={() => {
        startFrom(game, start);
      }}
    >
      {title}
    </button>
  );
  return (
    <div>
      <div class="examples" role="group" aria-label="Examples">
        Or start from
        {setupOf(game).examples.map((example) => offer({ ...customs, ...example }))}
        {offer({ ...blankField(setupOf(game)), ...customs }, 'A blank field')}
      </div>
      {shelf.length > 0 && (
        <div class="examples" role="group" aria-label="Your drafts">
          Or go back to
          {shelf.map((draft) => offer(draft, `Your draft of ${titleOf(draft)}`))}
        </div>
      )}
    </div>
  );
}
