import { MAX_REFS } from '../../platform/request-budget.js';
import { Is, Optional } from '../input/fields.js';
import { HANDLE, list, STRING, TEXT, whole } from '../input/kinds.js';
import { Input, Params, shape } from '../input/shapes.js';
import type { OrderAddress } from '../../rules/battle/orders.js';
import type { BattleFilter } from '../../storage/battle-store.js';
import type { BattleStatus } from '../battle.js';
import { DEFAULT_PAGE_SIZE } from '../paging.js';
import { BATTLE_ID, BATTLE_STATUS, PAGE_SIZE, PHASE, ROUND } from './kinds.js';

const ID_HELP = "The battle's id.";
const ARMY_HELP = "The army's key.";
const ROUND_HELP =
  'The round that the order is for, so that a late one never lands in a later round.';

@Params()
export class BattleIdDto {
  @Is(BATTLE_ID, ID_HELP)
  id!: string;
}

@Params()
export class ArmyPathDto extends BattleIdDto {
  @Is(STRING, ARMY_HELP, 'legion')
  army!: string;
}

@Params()
export class OrderPathDto extends ArmyPathDto implements OrderAddress {
  @Is(ROUND, ROUND_HELP, 1)
  round!: number;

  @Is(PHASE, 'The phase that the order is for.', 'tactics')
  phase!: string;
}

@Params()
export class BattleArgsDto {
  @Is(BATTLE_ID, ID_HELP)
  battleId!: string;
}

@Params()
export class ArmyArgsDto extends BattleArgsDto {
  @Is(STRING, ARMY_HELP)
  army!: string;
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
export class PhaseArgsDto {
  @Is(PHASE, 'The phase that the order is for.')
  phase!: string;
}

@Params()
export class SequelQueryDto {
  @Optional(whole(0, 100), 'The percent of the injured who fight again. The default is 0.', 50)
  recovered?: number;
}

@Params()
export class BattleQueryDto implements BattleFilter {
  @Optional(HANDLE, 'Only battles created with this handle.')
  externalRef?: string;

  @Optional(BATTLE_STATUS, 'Only battles in this state.')
  status?: BattleStatus;

  @Optional({ ...TEXT, graphql: BATTLE_ID.graphql }, "The last page's `nextAfter`.")
  after?: string;

  @Optional(PAGE_SIZE, `The most battles to answer with. The default is ${DEFAULT_PAGE_SIZE}.`)
  limit?: number;
}

@Input('A battle, and any token of it.')
class BattleRefDto {
  @Is(BATTLE_ID, ID_HELP)
  id!: string;

  @Is(STRING, "Any seat's token.")
  token!: string;
}

@Params()
export class BattleRefsDto {
  @Is(list(shape(BattleRefDto), 0, MAX_REFS), 'The battles to look up.')
  refs!: readonly BattleRefDto[];
}
