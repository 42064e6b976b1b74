import type { JSX } from 'preact';
import { useTable } from '../battle/table-context.js';
import { RunsOn } from '../party/runs-on.js';
import type { Army } from '../service/shapes.js';
import { Confirm } from '../ui/confirm.js';

export function Concede({ army }: { readonly army: Army }): JSX.Element {
  const { battle, command } = useTable();
  const status = 'conceded';
  const armies = battle.armies.map((each) => (each === army ? { ...each, status } : each));
  return (
    <Confirm
      verb="Concede"
      class="link concede"
      question={`Concede for ${army.name}?`}
      action={() => command('concede', army.key)}
    >
      The army leaves the battle. Only the game master can bring it back.
      <RunsOn armies={armies} />
    </Confirm>
  );
}
