import type { ComponentType, JSX } from 'preact';
import { useTable } from '../battle/table-context.js';
import { type Army, armyOf } from '../service/shapes.js';
import { AttackForm } from './attack-form.js';
import { CompassionForm, ConvictionForm, TemperanceForm, ValorForm } from './allocation-forms.js';
import { MoraleForm } from './morale-form.js';
import type { Asked, ExaltedProps, OpenQuestProps } from './order-form.js';
import { CasualtyForm, ObjectiveForm } from './roll-forms.js';
import { TacticsForm } from './tactics-form.js';

const EXALTED: Partial<Record<string, ComponentType<ExaltedProps>>> = {
  tactics: TacticsForm,
  valor: ValorForm,
  conviction: ConvictionForm,
  compassion: CompassionForm,
  temperance: TemperanceForm,
  casualty: CasualtyForm,
  objective: ObjectiveForm,
};

const OPENQUEST: Partial<Record<string, ComponentType<OpenQuestProps>>> = {
  attack: AttackForm,
  morale: MoraleForm,
};

export function PhaseForm(asked: Asked): JSX.Element | undefined {
  const { battle } = useTable();
  const { army } = asked.bounds;
  // A half-made order starts afresh if the game master changes what is legal.
  const key = JSON.stringify([asked.bounds, armyOf<Army>(battle, army)]);
  if (battle.ruleset === 'exalted') {
    const Form = EXALTED[battle.phase];
    return Form && <Form key={key} asked={asked} battle={battle} army={armyOf(battle, army)} />;
  }
  const Form = OPENQUEST[battle.phase];
  return Form && <Form key={key} asked={asked} battle={battle} army={armyOf(battle, army)} />;
}
