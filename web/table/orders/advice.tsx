import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Order } from 'warcouncil/client';
import { useTable } from '../battle/table-context.js';
import { Answered, useAnswer } from '../service/use-answer.js';
import { percent } from '../ui/words.js';
import { tellOrder } from './tell-order.js';

interface Props<Given> {
  readonly army: string;
  readonly onTake: (order: Given) => void;
}

export function Advice<Given extends Order>({ army, onTake }: Props<Given>): JSX.Element {
  const table = useTable();
  const { battle, api } = table;
  const answer = useAnswer(battle.armies, (_client, _armies, options) => api.advice(army, options));
  const counsel = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => counsel.current?.scrollIntoView({ block: 'nearest' }), [answer.value]);
  return (
    <div ref={counsel} class="notice" role="status">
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
                      onTake(order as Given);
                    }}
                  >
                    {tellOrder(table, order)}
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
