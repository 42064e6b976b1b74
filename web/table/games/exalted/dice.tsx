import type { JSX } from 'preact';
import type { CasualtyRoll, ExaltedBattle, PoolRoll } from 'warcouncil/client';
import { rollCasualty } from '../../../../src/rules/exalted/casualty.js';
import { exaltedHouseRules } from '../../../../src/rules/exalted/house-rules.js';
import { Die } from '../../dice/die.js';
import { type Handful, numbered } from '../../dice/faces.js';
import { capitalized, successCount } from '../../ui/words.js';
import type { DiceProps } from '../game.js';

export const poolHandful = (count: number): Handful => ({
  sides: 10,
  labels: numbered(count, 'Die'),
});

export const casualtyHandful = (
  red: number,
  black: number,
  { explode }: Pick<ExaltedBattle['houseRules'], 'explode'>,
): Handful => ({
  sides: 10,
  labels: ['White', ...numbered(red, 'Red'), ...numbered(black, 'Black')],
  roller: (dice) =>
    rollCasualty(dice, { red, black, subtract: 0 }, null, exaltedHouseRules({ explode })),
});

function PoolDice({ roll }: { readonly roll: PoolRoll }): JSX.Element {
  return (
    <div class="dice" role="img" aria-label={roll.summary}>
      {roll.dice.map(({ face, successes }) => (
        <Die
          face={face}
          mark={successes > 0 ? 'counts' : 'idle'}
          caption={successes > 0 ? `+${successes}` : ''}
        />
      ))}
      <b class="verdict">
        {roll.botch ? 'Botch!' : successCount(roll.successes)}
        {roll.bonusSuccesses > 0 && <small>with a bonus of {roll.bonusSuccesses}</small>}
      </b>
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

export function Dice({ event }: DiceProps): JSX.Element | null {
  if (event.type === 'casualties_rolled') return <CasualtyDice roll={event.roll} />;
  return 'botch' in event.roll ? <PoolDice roll={event.roll} /> : null;
}
