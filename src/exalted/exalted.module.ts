import { Module } from '@nestjs/common';
import { BattlesModule } from '../battles/battles.module.js';
import { registerGame } from '../battles/games.js';
import { exalted } from '../rules/exalted/ruleset.js';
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
  imports: [BattlesModule],
  controllers: [ExaltedController],
  providers: [ExaltedResolver],
})
export class ExaltedModule {}
