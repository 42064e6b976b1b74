import type { GameDefinition } from '../../engine/operations/operation.js';
import { strategist, ruleset } from '../../rules/exalted/game.js';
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
import { ORDER_EXAMPLES, PASS_OF_SIGHS } from './examples.js';
import { EXALTED_ODDS } from './odds/operations.js';
import { EXALTED_ROLLS } from './operations.js';

export const EXALTED: GameDefinition = {
  ruleset,
  strategist,
  rulesModule: 'rules/exalted/game.js',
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
  operations: [...EXALTED_ROLLS, ...EXALTED_ODDS],
};
