import type { OrderAddress } from '../../rules/battle/orders.js';
import type { BattleStatus } from '../battle.js';
import { MAX_REFS } from '../budget.js';
import { PickedFrom } from '../input/derived.js';
import { Is, Optional } from '../input/fields.js';
import { HANDLE, list, STRING, TEXT, whole } from '../input/kinds.js';
import { Input, Params, shape } from '../input/shapes.js';
import { MAX_INT } from '../limits.js';
import { DEFAULT_PAGE_SIZE } from '../paging.js';
import { BATTLE_ID, BATTLE_STATUS, PAGE_SIZE, PHASE, ROUND } from './kinds.js';

const ID_HELP = "The battle's id.";
const ARMY_HELP = "The army's key.";
const ROUND_HELP =
  'The round that the order is for, so that a late one never lands in a later round.';

/** All that a route's path can hold. An operation takes those fields that its path names. */
@Params()
export class AddressDto implements OrderAddress {
  @Is(BATTLE_ID, ID_HELP)
  id!: string;

  @Is(STRING, ARMY_HELP, 'legion')
  army!: string;

  @Is(ROUND, ROUND_HELP, 1)
  round!: number;

  @Is(PHASE, 'The phase that the order is for.', 'tactics')
  phase!: string;

  @Is(STRING, "The hero's key.", 'jade')
  hero!: string;

  @Is(whole(1, MAX_INT), "The deed's id.", 2)
  deed!: number;

  @Is(STRING, "The webhook's id.")
  webhook!: string;
}

@Input('Whose order this is, and for when.')
export class OrderAddressDto {
  @Is(BATTLE_ID, ID_HELP)
  battleId!: string;

  @Is(ROUND, ROUND_HELP)
  round!: number;

  @Is(STRING, ARMY_HELP)
  army!: string;
}

@Params()
export class SequelQueryDto {
  @Optional(whole(0, 100), 'The percent of the injured who fight again. The default is 0.', 50)
  recovered?: number;
}

@Params()
export class BattleQueryDto {
  @Optional(HANDLE, 'Only battles created with this handle.')
  externalRef?: string;

  @Optional(BATTLE_STATUS, 'Only battles in this state.')
  status?: BattleStatus;

  @Optional({ ...TEXT, type: 'ID' }, "The last page's `nextAfter`.")
  after?: string;

  @Optional(PAGE_SIZE, `The most battles to answer with. The default is ${DEFAULT_PAGE_SIZE}.`)
  limit?: number;
}

@Input('A battle, and any token of it.')
class BattleRefDto extends PickedFrom(AddressDto, ['id']) {
  @Is(STRING, "Any seat's token.")
  token!: string;
}

@Params()
export class BattleRefsDto {
  @Is(list(shape(BattleRefDto), 0, MAX_REFS), 'The battles to look up.')
  refs!: readonly BattleRefDto[];
}
