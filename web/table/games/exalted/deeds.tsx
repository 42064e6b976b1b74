import type { JSX } from 'preact';
import type { ExaltedBattle, Schemas } from 'warcouncil/client';
import { exaltedDeeds } from '../../../../src/rules/exalted/deeds.js';
import { RANGES } from '../../../../src/rules/exalted/ranges.js';
import { clamped } from '../../../../src/rules/limits.js';
import { sum } from '../../../../src/rules/lists.js';
import type { GameDeeds } from '../../party/game-deeds.js';
import { binder, type Bound } from '../../ui/bind.js';
import { NumberField } from '../../ui/fields.js';
import { diceCount, signed } from '../../ui/words.js';
import { poolHandful } from './dice.js';

type Check = Schemas['ExaltedDeedCheck'];

/** While it is being typed, a pool may be blank or of any size. */
const poolOf = ({ dice }: Check): number => clamped(dice, RANGES.pool);

function CheckFields(check: Bound<Check>): JSX.Element {
  const bind = binder(check);
  return (
    <div class="row">
      <NumberField label="Hero’s dice" required {...RANGES.pool} {...bind('dice')} />
      <NumberField
        label="Difficulty"
        placeholder="1"
        {...RANGES.deedDifficulty}
        {...bind('difficulty')}
      />
    </div>
  );
}

export const DEEDS: GameDeeds<ExaltedBattle, Check> = {
  rules: exaltedDeeds,
  worthField: { label: 'Worth, in dice', ...RANGES.deedWorth },
  tellWorth: (worth) => `${signed(worth)} ${Math.abs(worth) === 1 ? 'die' : 'dice'}`,
  botch: 'botch',
  firstCheck: { dice: 6, difficulty: 2 },
  CheckFields,
  tellCheck: ({ dice, difficulty }) => `${diceCount(dice)} against difficulty ${difficulty ?? 1}`,
  handfulOf: (check) => poolHandful(poolOf(check)),

  async chancesOf(client, { check }, options) {
    const { distribution, botch } = await client.poolOdds({ dice: poolOf(check) }, options);
    const enough = distribution.filter(({ value }) => value >= (check.difficulty ?? 1));
    return { success: sum(enough.map(({ probability }) => probability)), botch };
  },
};
