import type { JSX } from 'preact';
import type { CasualtyRoll, Check, PoolRoll } from 'warcouncil/client';
import { capitalized, successCount } from '../ui/words.js';
import { Die } from './die.js';

export function PoolDice({ roll }: { readonly roll: PoolRoll }): JSX.Element {
  return (
    <div class="dice" role="img" aria-label={roll.summary}>
      {roll.dice.map(({ face, successes }) => (
        <Die
          face={face}
          mark={successes > 0 ? 'counts' : 'idle'}
          caption={successes > 0 ? `+${successes}` : ''}
        />
      ))}
      <b class="verdict">{roll.botch ? 'Botch!' : successCount(roll.successes)}</b>
    </div>
  );
}

function tellCasualtyDie(die: CasualtyRoll['dice'][number]): string {
  const { color, face, explosions, discarded } = die;
  const chain = explosions.length > 0 ? ` exploding into ${explosions.join(' and ')}` : '';
  return `${color} ${face}${chain}, ${discarded ? 'discarded' : 'kept'}`;
}

export function CasualtyDice({ roll }: { readonly roll: CasualtyRoll }): JSX.Element {
  const { dice, kept, subtract, result } = roll;
  const told = `${capitalized(dice.map(tellCasualtyDie).join('; '))}. Result ${result}.`;
  return (
    <div class="dice" role="img" aria-label={told}>
      {dice.map(({ face, color, discarded, explosions }) =>
        [face, ...explosions].map((link, index) => (
          <Die
            face={link}
            color={color}
            mark={discarded ? 'discarded' : 'counts'}
            exploded={index < explosions.length}
            caption={index === 0 ? color : 'adds'}
          />
        )),
      )}
      <b class="verdict">Result {subtract > 0 ? `${result} (${kept} − ${subtract})` : result}</b>
    </div>
  );
}

export function PercentileDice({ roll: check }: { readonly roll: Check }): JSX.Element {
  const { roll, target, grade } = check;
  return (
    <div class="dice percentile" role="img" aria-label={check.summary}>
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
