import type { JSX } from 'preact';
import type { Schemas } from 'warcouncil/client';
import { MAX_STRENGTH, type Range } from '../../../src/rules/limits.js';
import { folded } from '../../../src/rules/words.js';
import { binder, type Bound } from '../ui/bind.js';
import { type Option, SelectField } from '../ui/choices.js';
import { NumberField, TextField } from '../ui/fields.js';

export type ArmyDraft = Schemas[`${string}ArmyInput` & keyof Schemas] & { side?: string | null };

export const MEN = { min: 1, max: MAX_STRENGTH };

interface Named {
  readonly name?: string | null;
}

function checkDistinct(kind: string, all: readonly Named[]): void {
  const names = all.flatMap(({ name }) => name ?? []);
  const folds = names.map(folded);
  const twin = names[folds.findIndex((fold, index) => folds.lastIndexOf(fold) > index)];
  if (twin) throw new Error(`Two ${kind} are called ${twin}. Give each a name of its own.`);
}

/** The service tells armies and heroes apart by key, but players have only their names. */
export function checkNames(
  armies: readonly (Named & { heroes?: readonly Named[] | null })[],
): void {
  checkDistinct('armies', armies);
  checkDistinct(
    'heroes',
    armies.flatMap(({ heroes }) => heroes ?? []),
  );
}

export function OwnBreakingPoint(props: Bound<number | null | undefined> & Range): JSX.Element {
  return (
    <NumberField
      label="Breaking point, %"
      hint="The share of its men that it can lose before it breaks: 10 for levies, 60 for fanatics."
      placeholder="As the house rules say"
      {...props}
    />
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

export function NameAndMen(army: Bound<ArmyDraft>): JSX.Element {
  const bind = binder(army);
  return (
    <div class="row name-and-strength">
      <TextField label="Army" required {...bind('name')} />
      <NumberField label="Men" required {...MEN} {...bind('strength')} />
    </div>
  );
}
