import type { Order } from 'warcouncil/client';
import type { Table } from '../battle/table-context.js';
import { allOf, capitalized } from '../ui/words.js';

export function tellOrder({ game, battle, seat }: Table, order: Order): string {
  const clauses = game.clausesOf(battle, order).filter((clause) => typeof clause === 'string');
  const faces = 'faces' in order ? order.faces : null;
  const roller = seat.role === 'hero' ? 'your commander' : 'you';
  return (
    capitalized(allOf(clauses)) + (faces?.length ? ` (${roller} rolled ${faces.join(', ')})` : '')
  );
}
