import type { Order } from 'warcouncil/client';
import type { Table } from '../battle/table-context.js';
import { allOf, capitalized } from '../ui/words.js';

export function tellOrder({ game, battle }: Table, order: Order): string {
  const clauses = game.clausesOf(battle, order).filter((clause) => typeof clause === 'string');
  const faces = 'faces' in order ? order.faces : null;
  return capitalized(allOf(clauses)) + (faces?.length ? ` (you rolled ${faces.join(', ')})` : '');
}
