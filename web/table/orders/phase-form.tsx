import type { ComponentType, JSX } from 'preact';
import { useTable } from '../battle/table-context.js';
import { armyOf } from '../service/shapes.js';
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
  const { min, max } = asked.bounds;
  // Each key lists what the controls are built from. Only a change there wipes a half-made order.
  if (battle.ruleset === 'exalted') {
    const Form = EXALTED[battle.phase];
    const army = armyOf(battle, asked.bounds.army);
    const { virtues, channels, willpower } = army.commander;
    const key = JSON.stringify([min, max, army.objective, virtues, channels, willpower]);
    return Form && <Form key={key} asked={asked} battle={battle} army={army} />;
  }
  const Form = OPENQUEST[battle.phase];
  const army = armyOf(battle, asked.bounds.army);
  const key = JSON.stringify([army.commander.influence, army.commander.performance]);
  return Form && <Form key={key} asked={asked} battle={battle} army={army} />;
}
