import type { GameDefinition } from '../../engine/operations/operation.js';
import { ruleset, strategist } from '../../rules/openquest/game.js';
import { CreatedOpenQuestBattleDto, OpenQuestBattleDto } from './dto/battle.dto.js';
import { DEEDS } from './dto/deeds.dto.js';
import { AttackRolledDto, MoraleRolledDto } from './dto/events.dto.js';
import { OpenQuestPlanDto, ORDERS } from './dto/orders.dto.js';
import {
  OpenQuestArmyInputDto,
  OpenQuestArmyPatchDto,
  OpenQuestBattleInputDto,
  OpenQuestSequelDto,
} from './dto/setup.dto.js';
import { ORDER_EXAMPLES, ZAMA } from './examples.js';
import { OPENQUEST_ODDS } from './odds.js';
import { OPENQUEST_ROLLS } from './rolls.js';

export const OPENQUEST: GameDefinition = {
  ruleset,
  strategist,
  rulesModule: 'rules/openquest/game.js',
  setup: OpenQuestBattleInputDto,
  battle: OpenQuestBattleDto,
  created: CreatedOpenQuestBattleDto,
  orders: ORDERS,
  orderPrefix: 'submit',
  plan: OpenQuestPlanDto,
  patch: OpenQuestArmyPatchDto,
  recruit: OpenQuestArmyInputDto,
  deeds: DEEDS,
  sequel: OpenQuestSequelDto,
  events: [AttackRolledDto, MoraleRolledDto],
  examples: { setups: { Zama: ZAMA }, orders: ORDER_EXAMPLES },
  operations: [...OPENQUEST_ROLLS, ...OPENQUEST_ODDS],
};
