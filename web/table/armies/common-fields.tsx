import type { JSX } from 'preact';
import type { Schemas } from 'warcouncil/client';
import { binder, type Bound } from '../ui/bind.js';
import { type Option, SelectField } from '../ui/choices.js';
import { NumberField, TextField } from '../ui/fields.js';
import './armies.css';

export type ArmyDraft = Schemas[`${string}ArmyInput` & keyof Schemas];

export const MAX_STRENGTH = 100_000_000;

/** A draft's fields hand back what they were given with one part changed, so they suit a real army. */
export function asDraft<Army extends ArmyDraft>(
  army: Bound<Army>,
): {
  value: Army;
  onChange: (draft: ArmyDraft) => void;
} {
  return {
    value: army.value,
    onChange: (draft) => {
      army.onChange({ ...army.value, ...draft });
    },
  };
}

export function NameAndStrength<Draft extends ArmyDraft>(army: Bound<Draft>): JSX.Element {
  const bind = binder(army);
  return (
    <div class="row name-and-strength">
      <TextField label="Army" required {...bind('name')} />
      <NumberField label="Men" required min={1} max={MAX_STRENGTH} {...bind('strength')} />
    </div>
  );
}

interface PlayerProps<Draft extends ArmyDraft> extends Bound<Draft> {
  readonly doctrines: readonly Option<Draft['doctrine']>[];
}

export function PlayedBy<Draft extends ArmyDraft>(props: PlayerProps<Draft>): JSX.Element {
  const bind = binder(props);
  const players: Option<Draft['doctrine']>[] = [[null, 'A person'], ...props.doctrines];
  const dice: Option<Draft['dice']>[] = [
    ['server', 'Rolled for you'],
    ['table', 'Real, typed in'],
  ];
  return (
    <div class="row">
      <SelectField label="Played by" options={players} {...bind('doctrine')} />
      {!props.value.doctrine && <SelectField label="Dice" options={dice} {...bind('dice')} />}
    </div>
  );
}
