import type { JSX } from 'preact';
import type { Battle } from 'warcouncil/client';
import { type Table, useTable } from '../battle/table-context.js';
import { useChanging, usePlanning } from '../orders/use-order.js';
import { inWords } from '../service/failure.js';
import type { Army } from '../service/shapes.js';
import { Button } from '../ui/button.js';
import { Warning } from '../ui/notices.js';
import { allOf, capitalized } from '../ui/words.js';
import type { PlannedRound } from './game-plans.js';
import './plans.css';

const FIELD_AT_FAULT = /(?<=, where (\w+ plus )?)[a-z][\w.]*/g;

const isCommanded = ({ status, doctrine }: Army): boolean =>
  status === 'fighting' && doctrine === null;

export const offerTo = ({ game, battle }: Table, army: Army): string | null =>
  isCommanded(army) ? game.plans.offer(battle, army) : null;

function tellRound({ game, battle }: Table, planned: PlannedRound): string {
  const orders = Object.keys(game.phases).flatMap((phase) => {
    const order: unknown = Reflect.get(planned, phase);
    if (!order) return [];
    const clauses = game.clausesOf({ ...battle, phase } as Battle, order);
    return allOf(clauses.filter((clause) => typeof clause === 'string'));
  });
  return `${capitalized(orders.join('; '))}.`;
}

/** The orders that the seat's army has given ahead. */
export function StandingPlan(): JSX.Element | null {
  const table = useTable();
  if (!table.seat.plan) return null;
  return (
    <ul class="notice stack tight standing-plan" aria-label="Planned orders">
      {table.seat.plan.rounds?.map((planned) => (
        <li>
          <b>Planned for round {planned.round}</b> {tellRound(table, planned)}
        </li>
      ))}
    </ul>
  );
}

export function DroppedPlan(): JSX.Element | null {
  const refusal = useTable().seat.planRefusal?.replace(FIELD_AT_FAULT, inWords);
  return refusal ? <Warning>{refusal}</Warning> : null;
}

/** A commander's plan, and the ways to give, change and clear it. */
export function OwnPlan({ army }: { readonly army: Army }): JSX.Element | null {
  const table = useTable();
  const { battle, seat, command } = table;
  const planning = usePlanning();
  const changing = useChanging();
  const offer = offerTo(table, army);
  const begin = (): void => {
    changing.end();
    planning.onChange(battle.round);
  };

  if (seat.plan && isCommanded(army)) {
    return (
      <>
        <StandingPlan />
        <div class="actions">
          {offer && <Button onClick={begin}>Change the plan</Button>}
          <Button action={() => command('givePlan', army.key, {})}>Clear the plan</Button>
        </div>
      </>
    );
  }
  if (offer) {
    return (
      <Button class="link" onClick={begin}>
        {offer}
      </Button>
    );
  }
  return seat.sealedOrder && army.dice === 'table' ? (
    <p class="hint">Real dice cannot be planned, so you are asked for each roll.</p>
  ) : null;
}
