import { Is } from '../input/fields.js';
import { FLOAT, INT, many } from '../input/kinds.js';
import { Output, shape } from '../input/shapes.js';
import type { AdvisedOrder } from '../../rules/battle/strategist.js';
import type { Order } from '../../rules/battle/ruleset.js';
import { ORDER, KNOWN_PHASE } from './kinds.js';

@Output('One order that the master may give.')
class AdvisedOrderDto implements AdvisedOrder {
  @Is(ORDER, 'The order, ready to send. On table dice, add its `faces`.')
  order!: Order;

  @Is(FLOAT, 'How often the master gives it, from 0 to 1.')
  probability!: number;
}

@Output('What the master would do with one army in the open phase.')
export class AdviceDto {
  @Is(INT, 'The round that the advice is for.')
  round!: number;

  @Is(KNOWN_PHASE, 'The phase that it is for.')
  phase!: string;

  @Is(many(shape(AdvisedOrderDto)), 'The likeliest first. Their probabilities add up to 1.')
  orders!: readonly AdvisedOrder[];
}
