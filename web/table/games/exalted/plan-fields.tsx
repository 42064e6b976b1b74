import type { JSX } from 'preact';
import type { ExaltedArmy, ExaltedBattle } from 'warcouncil/client';
import type { Virtue } from '../../../../src/rules/exalted/army.js';
import { useTable } from '../../battle/table-context.js';
import { mayClaim } from '../../party/heroes.js';
import { binder, type Bound } from '../../ui/bind.js';
import { SelectField } from '../../ui/choices.js';
import { Slider } from '../../ui/slider.js';
import { capitalized, successCount } from '../../ui/words.js';
import type { ArmyProps } from '../game.js';
import type { Part, Split, Wishes } from './split.js';
import { type Bonuses, BonusFields, channelOptions } from './tactics-fields.js';

const LABELS: Record<Part, string> = {
  valor: 'Valor',
  conviction: 'Conviction',
  black: 'Compassion: black dice',
  subtract: 'Compassion: off the result',
  temperance: 'Temperance',
};

export interface NextTactics extends Bonuses {
  /** `later` leaves the roll for another visit. */
  readonly channel: Virtue | null | 'later';
}

interface SplitProps extends Bound<Wishes> {
  readonly army: ExaltedArmy;
  readonly split: Split;
}

export function SplitFields({ army, split, ...wishes }: SplitProps): JSX.Element {
  const { unallocated, channel, debt } = army;
  const owed = channel && debt > 0 ? `, with ${debt} owed to ${capitalized(channel)}` : '';
  return (
    <fieldset class="field split">
      <legend>
        Spend {successCount(unallocated ?? 0)}
        {owed}
      </legend>
      {(Object.keys(LABELS) as Part[]).map((part) => {
        const { revealed, ...share } = split[part];
        return revealed || part === 'temperance' ? (
          <p key={part} class="slider">
            <b>{LABELS[part]}</b> <span class="tally">{share.value}</span>{' '}
            <span class="hint">{revealed ? 'revealed' : 'takes the rest'}</span>
          </p>
        ) : (
          <Slider key={part} label={LABELS[part]} {...binder(wishes)(part)} {...share} />
        );
      })}
    </fieldset>
  );
}

export function TacticsFields(props: Bound<NextTactics> & ArmyProps<ExaltedBattle>): JSX.Element {
  const { battle, army } = props;
  const { channel } = props.value;
  const claiming = mayClaim(useTable());
  return (
    <>
      <div class="row stunts">
        <SelectField<NextTactics['channel']>
          label={`Round ${battle.round + 1} tactics`}
          options={[
            [null, 'No channel'],
            ...channelOptions(army, channel === 'later' ? null : channel),
            ['later', 'Ask me then'],
          ]}
          {...binder(props)('channel')}
        />
        {channel !== 'later' && claiming && <BonusFields {...props} />}
      </div>
      {channel !== 'later' && army.heroes.length > 0 && (
        <p class="hint">That roll will not wait for your heroes’ deeds.</p>
      )}
    </>
  );
}
