import type { JSX } from 'preact';
import type { ExaltedArmy, ExaltedBattle } from 'warcouncil/client';
import { type Virtue, VIRTUES } from '../../../../src/rules/exalted/army.js';
import { progressNeeded } from '../../../../src/rules/exalted/objective.js';
import { Figures, Traits } from '../../ui/figures.js';
import { capitalized, diceCount, signed } from '../../ui/words.js';
import type { ArmyProps } from '../game.js';

type Props = ArmyProps<ExaltedBattle>;

function spentOn({ allocation }: ExaltedArmy, virtue: Virtue): number | null {
  if (virtue !== 'compassion') return allocation[virtue];
  return allocation.black === null ? null : allocation.black + (allocation.subtract ?? 0);
}

function Objective({ army, battle }: Props): JSX.Element {
  const { objective, objectiveDice, progress, achieved } = army;
  const needed = progressNeeded(army.difficulty, battle.houseRules);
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

function Commander({ commander, bonusDice }: ExaltedArmy): JSX.Element {
  const { intelligence, lore, willpower, virtues, channels } = commander;
  const traits = [
    `Intelligence ${intelligence}`,
    `Lore ${lore}`,
    bonusDice !== 0 && `Bonus dice ${signed(bonusDice)}`,
    willpower !== null && `Willpower ${willpower}`,
  ];
  const left = VIRTUES.flatMap((virtue) => {
    const dots = virtues?.[virtue];
    return dots ? `${capitalized(virtue)}\u00a0${channels?.[virtue] ?? 0}/${dots}` : [];
  });
  return (
    <>
      <Traits traits={traits} />
      {left.length > 0 && <p class="hint">Channels left: {left.join(', ')}</p>}
    </>
  );
}

export function Ledger({ army, battle }: Props): JSX.Element {
  const { successes, unallocated, channel } = army;
  const spending = VIRTUES.map((virtue) => {
    const mark = virtue === channel && <small>channelled</small>;
    return [[capitalized(virtue), mark], spentOn(army, virtue) ?? '?'] as const;
  });
  return (
    <>
      <div class="stack tight">
        <Objective army={army} battle={battle} />
        <Commander {...army} />
      </div>
      {successes === null ? (
        <div />
      ) : (
        <Figures
          lines={[...spending, ['Unspent', `${unallocated ?? 0} of ${successes}`, 'total']]}
        />
      )}
    </>
  );
}
