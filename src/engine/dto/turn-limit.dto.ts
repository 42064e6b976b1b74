import { Is, Optional } from '../input/fields.js';
import { INT, whole } from '../input/kinds.js';
import { Input, Output } from '../input/shapes.js';
import {
  MAX_TURN_SECONDS,
  MIN_TURN_SECONDS,
  type TurnLimit,
  type TurnLimitSetup,
} from '../../rules/battle/turn-limit.js';
import { DOCTRINE } from './kinds.js';

const DOCTRINE_HELP = 'Gives the orders that are still awaited at the deadline.';

@Input('How long one person may keep another waiting.')
export class TurnLimitInputDto implements TurnLimitSetup {
  @Is(whole(MIN_TURN_SECONDS, MAX_TURN_SECONDS), 'The time allowed in each phase.', 86_400)
  seconds!: number;

  @Optional(DOCTRINE, `${DOCTRINE_HELP} The default is \`balanced\`.`)
  doctrine?: string;
}

@Output('How long one person may keep another waiting.')
export class TurnLimitDto implements TurnLimit {
  @Is(INT, 'The time allowed in each phase.')
  seconds!: number;

  @Is(DOCTRINE, DOCTRINE_HELP)
  doctrine!: string;
}
