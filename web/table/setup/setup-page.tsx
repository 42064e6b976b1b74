import type { JSX } from 'preact';
import { useErrorBoundary, useLayoutEffect } from 'preact/hooks';
import type { Game } from '../games/game.js';
import { setupOf } from '../games/setups.js';
import { links } from '../shell/route.js';
import { Title } from '../shell/title.js';
import { tell } from '../ui/notices.js';
import { blankField, readSetup, startFrom } from './drafts.js';
import { SetupForm } from './setup-form.js';
import './setup.css';

const UNREADABLE = 'The setup in that link cannot be read.';

interface Props {
  readonly game: Game;
  readonly ruleset: string;
  /** An API setup in JSON, to fill the form from. */
  readonly given: string | null;
}

export function SetupPage({ game, ruleset, given }: Props): JSX.Element {
  // A link may hold anything, and a draft that cannot be shown must not be kept.
  const [, recover] = useErrorBoundary(() => {
    tell(UNREADABLE);
    setupOf(game).draft.set(blankField(setupOf(game)));
    recover();
  });

  useLayoutEffect(() => {
    if (given === null) return;
    location.replace(links.setup(ruleset));
    try {
      startFrom(game, readSetup(setupOf(game), given));
    } catch {
      tell(UNREADABLE);
    }
  }, [given]);

  return (
    <div class="stack setup-page">
      <Title>{`Set up an ${game.name} battle`}</Title>
      <SetupForm game={game} />
    </div>
  );
}
