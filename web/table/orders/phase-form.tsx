import type { JSX } from 'preact';
import { useTable } from '../battle/table-context.js';
import type { Asked } from '../games/game.js';
import { type Army, armyOf } from '../service/shapes.js';

export function PhaseForm(asked: Asked): JSX.Element | undefined {
  const { game, battle } = useTable();
  const Form = game.phases[battle.phase]?.Form;
  const army = armyOf<Army>(battle, asked.bounds.army);
  const key = JSON.stringify([asked.bounds.min, asked.bounds.max, ...game.basisOf(army)]);
  return Form && <Form key={key} asked={asked} battle={battle} army={army} />;
}
