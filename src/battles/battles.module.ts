import { type DynamicModule, Module } from '@nestjs/common';
import { APP_GUARD } from '@nestjs/core';
import { Config } from '../platform/config.js';
import { WorkersModule } from '../workers/workers.module.js';
import { AccessGuard } from './access/access.guard.js';
import { Seats } from './access/seats.js';
import { AdviceController } from './advice/advice.controller.js';
import { AdviceResolver } from './advice/advice.resolver.js';
import { AdviceService } from './advice/advice.service.js';
import { BattlesController } from './battles.controller.js';
import { BattlesResolver } from './battles.resolver.js';
import { BattlesService } from './battles.service.js';
import { Timeouts } from './schedule/timeouts.js';
import { TurnLimitController } from './clock/turn-limit.controller.js';
import { TurnLimitResolver } from './clock/turn-limit.resolver.js';
import { TurnLimitService } from './clock/turn-limit.service.js';
import { CommandRunner } from './command-runner.js';
import { CreationService } from './creation.service.js';
import { Doctrines } from './doctrines.js';
import { EventStreams } from './feed/event-streams.js';
import { Feed } from './feed/feed.js';
import type { GameDefinition } from '../engine/game.js';
import { describeGames } from './games/describe.js';
import { gameController } from './games/game.controller.js';
import { gameResolvers } from './games/game.resolvers.js';
import { Games } from './games/games.js';
import { PartyController } from './party/party.controller.js';
import { PartyResolver } from './party/party.resolver.js';
import { PartyService } from './party/party.service.js';
import { PlansController } from './plans/plans.controller.js';
import { PlansService } from './plans/plans.service.js';
import { RecordsController } from './records/records.controller.js';
import { RecordsResolver } from './records/records.resolver.js';
import { RecordsService } from './records/records.service.js';
import { RefereeController } from './referee/referee.controller.js';
import { RefereeResolver } from './referee/referee.resolver.js';
import { RefereeService } from './referee/referee.service.js';
import { Expiry } from './schedule/expiry.js';
import { Schedule } from './schedule/schedule.js';
import { AddressGuard } from './webhooks/address-guard.js';
import { Courier } from './webhooks/courier.js';
import { Deliveries } from './webhooks/deliveries.js';
import { WebhooksController } from './webhooks/webhooks.controller.js';
import { WebhooksResolver } from './webhooks/webhooks.resolver.js';
import { WebhooksService } from './webhooks/webhooks.service.js';

@Module({
  imports: [WorkersModule],
  controllers: [
    BattlesController,
    AdviceController,
    PartyController,
    PlansController,
    RecordsController,
    RefereeController,
    TurnLimitController,
    WebhooksController,
  ],
  providers: [
    { provide: APP_GUARD, useClass: AccessGuard },
    {
      provide: AddressGuard,
      useFactory: ({ webhookAllow }: Config) => new AddressGuard(webhookAllow),
      inject: [Config],
    },
    AdviceResolver,
    AdviceService,
    BattlesResolver,
    BattlesService,
    CommandRunner,
    CreationService,
    Courier,
    Deliveries,
    Doctrines,
    EventStreams,
    Expiry,
    Feed,
    PartyResolver,
    PartyService,
    PlansService,
    RecordsResolver,
    RecordsService,
    RefereeResolver,
    RefereeService,
    Schedule,
    Seats,
    Timeouts,
    TurnLimitResolver,
    TurnLimitService,
    WebhooksResolver,
    WebhooksService,
  ],
})
export class BattlesModule {
  static forGames(games: readonly GameDefinition[]): DynamicModule {
    describeGames(games);
    return {
      module: BattlesModule,
      controllers: games.flatMap((game) => [gameController(game), ...game.controllers]),
      providers: [
        {
          provide: Games,
          useFactory: ({ keepMs }: Config) => new Games(games, keepMs),
          inject: [Config],
        },
        ...games.flatMap((game) => [...gameResolvers(game), ...game.resolvers]),
      ],
    };
  }
}
