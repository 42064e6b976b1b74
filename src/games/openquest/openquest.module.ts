import { Module } from '@nestjs/common';
import { BattlesModule } from '../../battles/battles.module.js';
import { registerGame } from '../../battles/games.js';
import { WorkersModule } from '../../workers/workers.module.js';
import { openQuest } from '../../rules/openquest/ruleset.js';
import './dto/events.dto.js';
import { AttackOrderDto, MoraleOrderDto } from './dto/orders.dto.js';
import { OpenQuestArmyPatchDto } from './dto/setup.dto.js';
import { ORDER_EXAMPLES } from './examples.js';
import { OpenQuestOddsController } from './odds/odds.controller.js';
import { OpenQuestOddsResolver } from './odds/odds.resolver.js';
import { OpenQuestController } from './openquest.controller.js';
import { OpenQuestResolver } from './openquest.resolver.js';

registerGame({
  ruleset: openQuest,
  orders: { attack: AttackOrderDto, morale: MoraleOrderDto },
  orderExamples: ORDER_EXAMPLES,
  patch: OpenQuestArmyPatchDto,
});

@Module({
  imports: [BattlesModule, WorkersModule],
  controllers: [OpenQuestController, OpenQuestOddsController],
  providers: [OpenQuestResolver, OpenQuestOddsResolver],
})
export class OpenQuestModule {}
