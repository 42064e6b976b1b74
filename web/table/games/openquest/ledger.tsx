import type { JSX } from 'preact';
import type { OpenQuestArmy } from 'warcouncil/client';
import { Traits } from '../../field/traits.js';
import { capitalized, figure } from '../../ui/words.js';

export function Ledger({ army }: { readonly army: OpenQuestArmy }): JSX.Element {
  const traits = [
    army.side !== army.key && `Side: ${army.side}`,
    army.equipment !== 0 && `Equipment ${army.equipment}`,
    army.training !== 0 && `Training ${army.training}`,
    ...army.specialForces.map(capitalized),
    army.defensivePosition && 'Defensive position',
    army.fortifications && 'Fortified',
    !army.canRetreat && 'No retreat',
  ];
  const { tactics, influence, performance } = army.commander;
  const losses = { Dead: army.dead, Injured: army.injured, 'Lost in rout': army.lostInRout };

  return (
    <>
      <Traits traits={traits} />
      <dl class="reckoning">
        {Object.entries({ tactics, influence, performance })
          .filter(([, skill]) => skill !== null)
          .map(([name, skill]) => (
            <div>
              <dt>{capitalized(name)}</dt>
              <dd>{skill}%</dd>
            </div>
          ))}
        {Object.entries(losses)
          .filter(([, men]) => men > 0)
          .map(([how, men]) => (
            <div>
              <dt>{how}</dt>
              <dd>{figure(men)}</dd>
            </div>
          ))}
      </dl>
    </>
  );
}
