import type { GameDefinition } from '../../engine/operations/operation.js';
import { ruleset, strategist } from '../../rules/exalted/game.js';
import { CreatedExaltedBattleDto, ExaltedBattleDto } from './dto/battle.dto.js';
import { DEEDS } from './dto/deeds.dto.js';
import { EVENTS } from './dto/events.dto.js';
import { ExaltedPlanDto, ORDERS } from './dto/orders.dto.js';
import { ExaltedArmyPatchDto, ExaltedBattleInputDto, ExaltedSequelDto } from './dto/setup.dto.js';
import { ORDER_EXAMPLES, PASS_OF_SIGHS } from './examples.js';
import { EXALTED_ODDS } from './odds.js';
import { EXALTED_ROLLS } from './rolls.js';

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
  deeds: DEEDS,
  sequel: ExaltedSequelDto,
  events: EVENTS,
  examples: { setups: { 'The Pass of Sighs': PASS_OF_SIGHS }, orders: ORDER_EXAMPLES },
  operations: [...EXALTED_ROLLS, ...EXALTED_ODDS],
};
