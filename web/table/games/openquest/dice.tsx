import type { JSX } from 'preact';
import type { Check } from 'warcouncil/client';
import { Die } from '../../dice/die.js';
import type { Handful } from '../../dice/faces.js';
import { capitalized } from '../../ui/words.js';
import type { DiceProps } from '../game.js';
import { Modifiers } from './modifiers.js';

export const PERCENTILE: Handful = { sides: 100, labels: ['Percentile'] };

export function PercentileDice({ roll: check }: { readonly roll: Check }): JSX.Element {
  const { roll, target, grade } = check;
  return (
    <div class="dice" role="img" aria-label={check.summary}>
      <Die face={`${Math.floor(roll / 10) % 10}0`} color="black" />
      <Die face={roll % 10} />
      <b class={`verdict ${grade}`}>
        {capitalized(grade)}
        <small>
          {roll} against {target}%
        </small>
      </b>
    </div>
  );
}

export function Dice({ event, itemised }: DiceProps): JSX.Element {
  return (
    <>
      {event.type === 'attack_rolled' && itemised && (
        <Modifiers check={event.roll} modifiers={event.modifiers} />
      )}
      {'firstRoll' in event && event.firstRoll && (
        <>
          <PercentileDice roll={event.firstRoll} />
          <p class="hint">Rerolled for a hero point:</p>
        </>
      )}
      {'grade' in event.roll && <PercentileDice roll={event.roll} />}
    </>
  );
}
