import type { JSX } from 'preact';
import type { OpenQuestBattle } from 'warcouncil/client';
import { Figures, Traits } from '../../ui/figures.js';
import { capitalized, counted, figure } from '../../ui/words.js';
import type { ArmyProps } from '../game.js';

export function Ledger({ battle, army }: ArmyProps<OpenQuestBattle>): JSX.Element {
  const { tactics, influence, performance, heroPoints } = army.commander;
  const side = battle.armies.find(({ key }) => key === army.side)?.name ?? army.side;
  const traits = [
    army.side !== army.key && `Side: ${side}`,
    army.equipment !== 0 && `Equipment ${army.equipment}`,
    army.training !== 0 && `Training ${army.training}`,
    ...army.specialForces.map(capitalized),
    army.defensivePosition && 'Defensive position',
    army.fortifications && 'Fortified',
    !army.canRetreat && 'No retreat',
    heroPoints > 0 && counted(heroPoints, 'hero point'),
  ];
  const skills = Object.entries({ tactics, influence, performance })
    .filter(([, skill]) => skill !== null)
    .map(([name, skill]) => [capitalized(name), `${skill ?? 0}%`] as const);
  const losses = Object.entries({
    Dead: army.dead,
    Injured: army.injured,
    'Lost in rout': army.lostInRout,
  })
    .filter(([, men]) => men > 0)
    .map(([how, men]) => [how, figure(men)] as const);

  return (
    <>
      <Traits traits={traits} />
      <Figures lines={[...skills, ...losses]} />
    </>
  );
}
