import type { JSX } from 'preact';
import type { Preset } from '../../../src/rules/battle/presets.js';
import { binder, type Bound } from '../ui/bind.js';
import { Choice } from '../ui/choices.js';
import { NumberField } from '../ui/fields.js';
import { departures, type GameSetup, type Rulings } from './game-setup.js';

export const PRESET_NAMES = [
  ['pitched', 'Pitched battle'],
  ['as_written', 'As written'],
] as const;

interface Props extends Bound<Rulings> {
  readonly game: GameSetup;
}

const presetOf = ({ preset }: Rulings): Preset => preset ?? 'as_written';

export function PresetChoice({ game, ...rulings }: Props): JSX.Element {
  const options = PRESET_NAMES.map(([preset, name]) => {
    const changed = departures(game, { ...rulings.value, preset }).length > 0;
    const caveat = changed ? ' Your house rules change this.' : '';
    return [preset, name, game.presets[preset] + caveat] as const;
  });
  const preset = presetOf(rulings.value);
  return <Choice label="Rules" options={options} {...binder(rulings)('preset')} value={preset} />;
}

export function HouseRules(props: Props): JSX.Element {
  const usual: Rulings = { ...props.game.rulesOf({ preset: presetOf(props.value) }) };
  const changed = departures(props.game, props.value).length;
  const bind = binder(props);
  const rulings = { ...usual, ...props.value };
  return (
    <details class="sheet">
      <summary>
        <h2>House rules</h2> <span class="hint">{changed || 'none'} changed</span>
      </summary>
      <div class="columns house-rules">
        {props.game.houseRules.map(({ name, question, ...rule }) =>
          'answers' in rule ? (
            <Choice label={question} options={rule.answers} {...bind(name)} value={rulings[name]} />
          ) : (
            <NumberField
              label={question}
              placeholder={String(usual[name])}
              {...rule}
              {...bind(name)}
              value={rulings[name] as number | null}
            />
          ),
        )}
      </div>
    </details>
  );
}
