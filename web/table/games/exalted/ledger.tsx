import type { JSX } from 'preact';
import type { ExaltedArmy, ExaltedBattle } from 'warcouncil/client';
import { capitalized, diceCount } from '../../ui/words.js';
import type { ArmyProps } from '../game.js';
import { type Virtue, VIRTUES } from './shapes.js';

type Props = ArmyProps<ExaltedBattle>;

function spentOn({ allocation }: ExaltedArmy, virtue: Virtue): number | null {
  if (virtue !== 'compassion') return allocation[virtue];
  return allocation.black === null ? null : allocation.black + (allocation.subtract ?? 0);
}

function Objective({ army, battle }: Props): JSX.Element {
  const { objective, objectiveDice, progress, difficulty, achieved } = army;
  const needed = battle.houseRules.overcome === 'exceed' ? difficulty + 1 : difficulty;
  return (
    <div class="objective">
      {achieved.map((deed) => (
        <p class="success">Achieved: {deed}</p>
      ))}
      {objective === null && achieved.length === 0 && <p class="hint">No objective</p>}
      {objective !== null && (
        <>
          <p>“{objective}”</p>
          <div class="milestones" style={{ '--needed': needed, '--progress': progress }} />
          <p class="hint">
            {progress} of {needed} · pool of {diceCount(objectiveDice)}
          </p>
        </>
      )}
    </div>
  );
}

export function Ledger({ army, battle }: Props): JSX.Element {
  const { successes, unallocated, channel } = army;
  return (
    <>
      <Objective army={army} battle={battle} />
      {successes === null ? (
        <div />
      ) : (
        <dl class="reckoning">
          {VIRTUES.map((virtue) => (
            <div>
              <dt>
                {capitalized(virtue)}
                {virtue === channel && <small>channelled</small>}
              </dt>
              <dd>{spentOn(army, virtue) ?? '?'}</dd>
            </div>
          ))}
          <div class="total">
            <dt>Unspent</dt>
            <dd>
              {unallocated} of {successes}
            </dd>
          </div>
        </dl>
      )}
    </>
  );
}
