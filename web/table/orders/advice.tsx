import type { JSX } from 'preact';
import { useTable } from '../battle/table-context.js';
import { Answered } from '../service/answered.js';
import { useAnswer } from '../service/use-answer.js';
import { percent } from '../ui/words.js';
import { type AnyOrder, tellOrder } from './tell-order.js';

interface Props {
  readonly army: string;
  readonly onTake: (order: AnyOrder) => void;
}

export function Advice({ army, onTake }: Props): JSX.Element {
  const { battle, api } = useTable();
  const answer = useAnswer(battle.armies, (_client, _armies, options) => api.advice(army, options));
  return (
    <div class="notice" role="status">
      <Answered answer={answer}>
        {({ orders }) => (
          <>
            <p>
              {orders.length > 1
                ? 'The master would keep the enemy guessing. Take one of these:'
                : 'The master would give this order. Take it if you like:'}
            </p>
            <div class="actions">
              {orders
                .toSorted((first, second) => second.probability - first.probability)
                .map(({ order, probability }) => (
                  <button
                    type="button"
                    onClick={() => {
                      onTake(order);
                    }}
                  >
                    {tellOrder(battle, order)}
                    {orders.length > 1 && (
                      <span class="hint">{percent(probability)} of the time</span>
                    )}
                  </button>
                ))}
            </div>
          </>
        )}
      </Answered>
    </div>
  );
}
