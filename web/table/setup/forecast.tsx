import type { JSX } from 'preact';
import type { Schemas } from 'warcouncil/client';
import type { ArmyDraft } from '../armies/common-fields.js';
import { Shares } from '../odds/shares.js';
import { sideName } from '../service/shapes.js';
import { Figures } from '../ui/figures.js';
import { tincture } from '../ui/shield.js';
import { figure, percent } from '../ui/words.js';

interface Props {
  readonly forecast: Schemas['Forecast'];
  /** Those that the forecast was made for. */
  readonly armies: readonly ArmyDraft[];
}

export function Forecast({ forecast, armies }: Props): JSX.Element {
  const { sides, draw, meanRounds, trials, caveat } = forecast;
  const leaderOf = (side: string): number =>
    armies.findIndex((army) => army.side === side || army.key === side);
  const margin = Math.max(...sides.map(({ low, high }) => (high - low) / 2));
  const survivors = forecast.armies.map(
    ({ meanStrength }, index) =>
      [`Men left to ${armies[index]?.name ?? ''}`, figure(meanStrength)] as const,
  );
  return (
    <>
      <Shares
        shares={[
          ...sides.map(({ side, win }) => ({
            label: `Victory for ${sideName(armies, side)}`,
            chance: win,
            look: tincture(leaderOf(side)),
          })),
          { label: 'A draw', chance: draw, look: 'share-draw' },
        ]}
      />
      {caveat && <p class="notice">{caveat}</p>}
      <Figures lines={[['Rounds, on average', meanRounds.toFixed(1)], ...survivors]} />
      <p class="hint">
        From {figure(trials)} trial battles, good to within {percent(margin)}. An army with no
        doctrine is played plainly, with no stunts or heroics.
      </p>
    </>
  );
}
