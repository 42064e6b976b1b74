import type { GameDefinition } from '../../engine/game.js';
import { CreatedExaltedBattleDto, ExaltedBattleDto } from './dto/battle.dto.js';
import {
  ExaltedDeedCheckDto,
  ExaltedDeedInputDto,
  ExaltedDeedRulingInputDto,
} from './dto/deeds.dto.js';
import {
  AllocationRevealedDto,
  CasualtiesRolledDto,
  ObjectiveAchievedDto,
  ObjectiveDesignatedDto,
  ObjectiveRolledDto,
  TacticsRolledDto,
} from './dto/events.dto.js';
import { ExaltedPlanDto, ORDERS } from './dto/orders.dto.js';
import { PoolRollDto } from './dto/rolls.dto.js';
import { ExaltedArmyPatchDto, ExaltedBattleInputDto, ExaltedSequelDto } from './dto/setup.dto.js';
import { ExaltedController } from './exalted.controller.js';
import { ExaltedResolver } from './exalted.resolver.js';
import { ORDER_EXAMPLES, PASS_OF_SIGHS } from './examples.js';
import { ExaltedOddsController } from './odds/odds.controller.js';
import { ExaltedOddsResolver } from './odds/odds.resolver.js';
import { EXALTED_RULES } from './rules.js';

export const EXALTED: GameDefinition = {
  ...EXALTED_RULES,
  setup: ExaltedBattleInputDto,
  battle: ExaltedBattleDto,
  created: CreatedExaltedBattleDto,
  orders: ORDERS,
  orderPrefix: 'submit',
  plan: ExaltedPlanDto,
  patch: ExaltedArmyPatchDto,
  deeds: {
    proposal: ExaltedDeedInputDto,
    ruling: ExaltedDeedRulingInputDto,
    check: ExaltedDeedCheckDto,
    roll: PoolRollDto,
  },
  sequel: ExaltedSequelDto,
  events: [
    TacticsRolledDto,
    AllocationRevealedDto,
    CasualtiesRolledDto,
    ObjectiveRolledDto,
    ObjectiveDesignatedDto,
    ObjectiveAchievedDto,
  ],
  examples: { setups: { 'The Pass of Sighs': PASS_OF_SIGHS }, orders: ORDER_EXAMPLES },
  controllers: [ExaltedController, ExaltedOddsController],
  resolvers: [ExaltedResolver, ExaltedOddsResolver],
};
