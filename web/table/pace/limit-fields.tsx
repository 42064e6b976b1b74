import type { JSX } from 'preact';
import type { Schemas } from 'warcouncil/client';
import { tellDuration } from '../../../src/rules/battle/turn-limit.js';
import type { GameSetup } from '../setup/game-setup.js';
import { binder, type Bound } from '../ui/bind.js';
import { type Option, SelectField } from '../ui/choices.js';
import { LIMITS } from './time.js';

export type Limit = Schemas['TurnLimitInput'];

interface Props extends Bound<Limit | null | undefined> {
  readonly game: GameSetup;
}

export function LimitFields({ game, value: limit, onChange }: Props): JSX.Element {
  // A link or a program may have set one that is not on the list.
  const lengths = [...new Set([...LIMITS, ...(limit ? [limit.seconds] : [])])];
  const options = lengths
    .sort((first, second) => first - second)
    .map((seconds): Option<number> => [seconds, tellDuration(seconds)]);
  return (
    <div class="stack tight">
      <div class="row turn-limit">
        <SelectField<number | null>
          label="Turn limit"
          options={[[null, 'None'], ...options]}
          value={limit?.seconds ?? null}
          onChange={(seconds) => {
            onChange(seconds === null ? null : { ...limit, seconds });
          }}
        />
        {limit && (
          <SelectField
            label="A late order is given by"
            options={game.doctrines}
            {...binder({ value: limit, onChange })('doctrine')}
            value={limit.doctrine ?? 'balanced'}
          />
        )}
      </div>
      {limit && (
        <p class="hint">
          It holds for each phase, and runs only while one player waits on another.
        </p>
      )}
    </div>
  );
}
