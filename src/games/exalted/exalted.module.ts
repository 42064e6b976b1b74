import { Module } from '@nestjs/common';
import { BattlesModule } from '../../battles/battles.module.js';
import { registerGame } from '../../battles/games.js';
import { WorkersModule } from '../../workers/workers.module.js';
import { exalted } from '../../rules/exalted/ruleset.js';
import './dto/events.dto.js';
import {
  CasualtyOrderDto,
  CompassionOrderDto,
  ObjectiveOrderDto,
  TacticsOrderDto,
  VirtueOrderDto,
} from './dto/orders.dto.js';
import { ExaltedArmyPatchDto } from './dto/setup.dto.js';
import { ExaltedController } from './exalted.controller.js';
import { ExaltedResolver } from './exalted.resolver.js';
import { ORDER_EXAMPLES } from './examples.js';
import { ExaltedOddsController } from './odds/odds.controller.js';
import { ExaltedOddsResolver } from './odds/odds.resolver.js';

registerGame({
  ruleset: exalted,
  orders: {
    tactics: TacticsOrderDto,
    valor: VirtueOrderDto,
    conviction: VirtueOrderDto,
    compassion: CompassionOrderDto,
    temperance: VirtueOrderDto,
    casualty: CasualtyOrderDto,
    objective: ObjectiveOrderDto,
  },
  orderExamples: ORDER_EXAMPLES,
  patch: ExaltedArmyPatchDto,
});

@Module({
  imports: [BattlesModule, WorkersModule],
  controllers: [ExaltedController, ExaltedOddsController],
  providers: [ExaltedResolver, ExaltedOddsResolver],
})
export class ExaltedModule {}
