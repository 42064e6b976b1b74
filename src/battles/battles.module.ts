import { type DynamicModule, Module } from '@nestjs/common';
import { EventDto } from '../engine/dto/event.dto.js';
import { membersOf, shape } from '../engine/input/shapes.js';
import { operationsOf } from '../engine/operations/all.js';
import type { GameDefinition, Operation } from '../engine/operations/operation.js';
import { Config } from '../platform/config.js';
import { declareShapes } from '../platform/graphql/types.js';
import { Workers } from '../workers/workers.js';
import { Dispatcher } from './api/dispatcher.js';
import { rootFieldsOf } from './api/graphql-fields.js';
import { resolverOf } from './api/graphql.resolver.js';
import { HOSTING_OPERATIONS } from './api/hosting.operations.js';
import { mcpController } from './api/mcp.controller.js';
import { restControllers } from './api/rest.controller.js';
import { CommandRunner } from './command-runner.js';
import { EventStreams } from './feed/event-streams.js';
import { Nudges } from './feed/nudges.js';
import { GAMES_SERVED, Hosts } from './hosts.js';
import { Expiry } from './schedule/expiry.js';
import { Schedule } from './schedule/schedule.js';
import { Timeouts } from './schedule/timeouts.js';
import { AddressGuard } from './webhooks/address-guard.js';
import { Deliveries } from './webhooks/deliveries.js';
import { WEBHOOK_OPERATIONS } from './webhooks/operations.js';
import { Sender } from './webhooks/sender.js';
import { WebhooksService } from './webhooks/webhooks.service.js';

function checkDistinct(what: string, names: readonly string[]): void {
  const repeated = names.find((name, index) => names.indexOf(name) < index);
  if (repeated !== undefined) throw new Error(`Two games have the ${what} ${repeated}`);
}

@Module({
  providers: [
    {
      provide: AddressGuard,
      useFactory: ({ webhookAllow }: Config) => new AddressGuard(webhookAllow),
      inject: [Config],
    },
    CommandRunner,
    Deliveries,
    Dispatcher,
    EventStreams,
    Expiry,
    Hosts,
    Nudges,
    Schedule,
    Sender,
    Timeouts,
    WebhooksService,
    Workers,
  ],
})
export class BattlesModule {
  /** Makes a route and a GraphQL field for each operation, or fails if two games collide. */
  static serving(
    games: readonly GameDefinition[],
    others: readonly Operation[] = [],
  ): DynamicModule {
    const operations = [
      ...operationsOf(games),
      ...others,
      ...WEBHOOK_OPERATIONS,
      ...HOSTING_OPERATIONS,
    ];
    const fields = rootFieldsOf(operations, games);
    checkDistinct(
      'name',
      games.map(({ ruleset }) => ruleset.name),
    );
    checkDistinct(
      'mutation',
      fields.map(({ name }) => name),
    );
    membersOf(shape(EventDto), games);
    declareShapes(games);
    return {
      module: BattlesModule,
      controllers: [...restControllers(operations, games), mcpController(operations, games)],
      providers: [
        { provide: GAMES_SERVED, useValue: games },
        ...fields.map((field) => resolverOf(field, games)),
      ],
    };
  }
}
