import type { JSX } from 'preact';
import type { Schemas } from 'warcouncil/client';
import type { ArmyDraft } from '../armies/common-fields.js';
import { Shares } from '../odds/charts.js';
import { sideName } from '../service/shapes.js';
import type { Ask } from '../service/use-answer.js';
import { Figures } from '../ui/figures.js';
import { tincture } from '../ui/shield.js';
import { figure, percent } from '../ui/words.js';
import type { GameSetup } from './game-setup.js';

interface Props {
  readonly forecast: Schemas['Forecast'];
  /** The same battle without its heroes, if it has any. */
  readonly unaided?: Schemas['Forecast'];
  /** Those that the forecast was made for. */
  readonly armies: readonly ArmyDraft[];
}

export function forecastOf(game: GameSetup): Ask<Parameters<GameSetup['forecast']>[1], Props> {
  return async (client, setup, options) => {
    const { armies } = setup;
    const bare = { ...setup, armies: armies.map((army) => ({ ...army, heroes: [] })) };
    const heroic = armies.some(({ heroes }) => heroes?.length);
    const unaided = heroic ? await game.forecast(client, bare, options) : undefined;
    return { forecast: await game.forecast(client, setup, options), unaided, armies };
  };
}

function Chances({ forecast: { sides, draw }, armies }: Props): JSX.Element {
  const leaderOf = (side: string): number =>
    armies.findIndex((army) => army.side === side || army.key === side);
  const wins = sides.map(({ side, win }) => ({
    label: `Victory for ${sideName(armies, side)}`,
    chance: win,
    look: tincture(leaderOf(side)),
  }));
  return <Shares shares={[...wins, { label: 'A draw', chance: draw, look: 'share-draw' }]} />;
}

export function Forecast({ forecast, unaided, armies }: Props): JSX.Element {
  const { sides, meanRounds, trials, caveat } = forecast;
  const margin = Math.max(...sides.map(({ low, high }) => (high - low) / 2));
  const survivors = forecast.armies.map(
    ({ meanStrength }, index) =>
      [`Men left to ${armies[index]?.name ?? ''}`, figure(meanStrength)] as const,
  );
  return (
    <>
      {unaided && <h3>With the party</h3>}
      <Chances forecast={forecast} armies={armies} />
      {unaided && <h3>Without the party</h3>}
      {unaided && <Chances forecast={unaided} armies={armies} />}
      {caveat && <p class="notice">{caveat}</p>}
      <Figures lines={[['Rounds, on average', meanRounds.toFixed(1)], ...survivors]} />
      <p class="hint">
        From {figure(trials)} trial battles, good to within {percent(margin)}.{' '}
        {armies.some(({ doctrine }) => !doctrine) &&
          'A person’s army is played plainly, with no stunts or heroics.'}
      </p>
    </>
  );
}
