import { type DynamicModule, Module } from '@nestjs/common';
import { NestFactory } from '@nestjs/core';
import type { NestFastifyApplication } from '@nestjs/platform-fastify';
import type { Logger } from 'pino';
import { BattlesModule } from './battles/battles.module.js';
import { GAMES } from './games/games.js';
import type { Config } from './platform/config.js';
import { createAdapter } from './platform/http/adapter.js';
import { setUpHttp } from './platform/http/setup.js';
import { nestLogger } from './platform/logger.js';
import { serveApiExplorer } from './platform/openapi.js';
import { PlatformModule } from './platform/platform.module.js';
import { ROLL_BATCH } from './rolls/batch/batch.js';
import { Database } from './storage/database.js';
import { StorageModule } from './storage/storage.module.js';
import { VttController } from './vtt/vtt.controller.js';

@Module({ controllers: [VttController] })
class AppModule {}

/** The whole service, ready to listen. */
export async function createApp(
  config: Config,
  logger: Logger,
  games = GAMES,
): Promise<NestFastifyApplication> {
  const database = await Database.open(config.databaseUrl, 'DATABASE_URL');
  const root: DynamicModule = {
    module: AppModule,
    imports: [
      PlatformModule.with(config),
      StorageModule.on(database),
      BattlesModule.serving(games, [ROLL_BATCH]),
    ],
  };
  const app = await NestFactory.create<NestFastifyApplication>(
    root,
    createAdapter(config, logger),
    {
      logger: nestLogger(logger),
      bodyParser: false,
      abortOnError: false,
    },
  );
  await setUpHttp(app);
  serveApiExplorer(app, games);
  return app.init();
}
