import type { GameDefinition } from '../../engine/game.js';
import { CreatedOpenQuestBattleDto, OpenQuestBattleDto } from './dto/battle.dto.js';
import { CheckDto } from './dto/checks.dto.js';
import {
  OpenQuestDeedCheckDto,
  OpenQuestDeedInputDto,
  OpenQuestDeedRulingInputDto,
} from './dto/deeds.dto.js';
import { AttackRolledDto, MoraleRolledDto } from './dto/events.dto.js';
import { OpenQuestPlanDto, ORDERS } from './dto/orders.dto.js';
import {
  OpenQuestArmyInputDto,
  OpenQuestArmyPatchDto,
  OpenQuestBattleInputDto,
  OpenQuestSequelDto,
} from './dto/setup.dto.js';
import { ORDER_EXAMPLES, ZAMA } from './examples.js';
import { OpenQuestOddsController } from './odds/odds.controller.js';
import { OpenQuestOddsResolver } from './odds/odds.resolver.js';
import { OpenQuestController } from './openquest.controller.js';
import { OpenQuestResolver } from './openquest.resolver.js';
import { OPENQUEST_RULES } from './rules.js';

export const OPENQUEST: GameDefinition = {
  ...OPENQUEST_RULES,
  setup: OpenQuestBattleInputDto,
  battle: OpenQuestBattleDto,
  created: CreatedOpenQuestBattleDto,
  orders: ORDERS,
  orderPrefix: 'submit',
  plan: OpenQuestPlanDto,
  patch: OpenQuestArmyPatchDto,
  recruit: OpenQuestArmyInputDto,
  deeds: {
    proposal: OpenQuestDeedInputDto,
    ruling: OpenQuestDeedRulingInputDto,
    check: OpenQuestDeedCheckDto,
    roll: CheckDto,
  },
  sequel: OpenQuestSequelDto,
  events: [AttackRolledDto, MoraleRolledDto],
  examples: { setups: { Zama: ZAMA }, orders: ORDER_EXAMPLES },
  controllers: [OpenQuestController, OpenQuestOddsController],
  resolvers: [OpenQuestResolver, OpenQuestOddsResolver],
};
