import { type DynamicModule, Module } from '@nestjs/common';
import { APP_FILTER } from '@nestjs/core';
import { GraphQLModule } from '@nestjs/graphql';
import { Config } from './config.js';
import { GraphqlDriver } from './graphql/driver.js';
import { RateLimiter } from './http/rate-limiter.js';
import { Metrics } from './metrics.js';
import { ProblemFilter } from './problem.filter.js';

@Module({
  imports: [
    GraphQLModule.forRoot({
      driver: GraphqlDriver,
      autoSchemaFile: true,
      sortSchema: true,
      // Nest's check runs a whole introspection query. Apollo validates the schema as it starts.
      buildSchemaOptions: { skipCheck: true },
    }),
  ],
  providers: [Metrics, RateLimiter, { provide: APP_FILTER, useClass: ProblemFilter }],
  exports: [Metrics, RateLimiter],
})
export class PlatformModule {
  static with(config: Config): DynamicModule {
    return {
      module: PlatformModule,
      global: true,
      providers: [{ provide: Config, useValue: config }],
      exports: [Config],
    };
  }
}
