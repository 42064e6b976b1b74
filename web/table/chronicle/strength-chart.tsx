import type { JSX } from 'preact';
import { useTable } from '../battle/table-context.js';
import { figure } from '../ui/words.js';
import { MenChart } from './men-chart.js';
import { type Muster, mustersOf, roundsFought } from './strengths.js';

function tell({ round, men, ruled, joined }: Muster): string {
  if (joined) return `joined for round ${round + 1} with ${figure(men)}`;
  return `${ruled ? 'changed to ' : ''}${figure(men)}`;
}

export function StrengthChart(): JSX.Element {
  const { battle, events } = useTable();
  const rounds = roundsFought(battle, events);
  const lines = battle.armies.map(({ key, name }) => {
    const musters = mustersOf(events, key, rounds);
    const points = musters.map(({ round, men }) => ({ step: round, men }));
    return { name, points, told: musters.map(tell) };
  });
  return <MenChart title="Strength by round" steps={rounds} lines={lines} />;
}
