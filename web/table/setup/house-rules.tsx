import type { JSX } from 'preact';
import type { Preset } from '../../../src/rules/battle/presets.js';
import { binder, type Bound } from '../ui/bind.js';
import { Choice } from '../ui/choices.js';
import { NumberField } from '../ui/fields.js';
import type { GameSetup, Rulings } from './game-setup.js';

export const PRESET_NAMES = [
  ['pitched', 'Pitched battle'],
  ['as_written', 'As written'],
] as const;

interface Props extends Bound<Rulings> {
  readonly game: GameSetup;
}

const presetOf = ({ value }: Props): Preset => value.preset ?? 'as_written';

const presetRules = (props: Props): Rulings => ({
  ...props.game.rulesOf({ preset: presetOf(props) }),
});

/** The rulings that differ from the preset's. */
function departures(props: Props): [string, Rulings[string]][] {
  const usual = presetRules(props);
  return Object.entries(props.value).filter(
    ([name, ruling]) => ruling !== null && ruling !== usual[name],
  );
}

export function PresetChoice(props: Props): JSX.Element {
  const { game, onChange } = props;
  return (
    <fieldset class="field presets">
      <legend>Rules</legend>
      <div class="choice">
        {PRESET_NAMES.map(([preset, name]) => (
          <label>
            <input
              type="radio"
              name="preset"
              aria-label={name}
              aria-describedby={`expect-${preset}`}
              checked={preset === presetOf(props)}
              onChange={() => {
                onChange({ ...Object.fromEntries(departures(props)), preset });
              }}
            />
            <b>{name}</b>
            <span class="hint" id={`expect-${preset}`}>
              {game.presets[preset]}
            </span>
          </label>
        ))}
      </div>
    </fieldset>
  );
}

export function HouseRules(props: Props): JSX.Element {
  const usual = presetRules(props);
  const bind = binder(props);
  const rulings = { ...usual, ...props.value };
  return (
    <details class="sheet">
      <summary>
        <h2>House rules</h2> <span class="hint">{departures(props).length || 'none'} changed</span>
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
