import { type DynamicModule, Module, type OnApplicationShutdown } from '@nestjs/common';
import { BattleStore } from './battle-store.js';
import { Database } from './database.js';
import { DueTimes } from './due-times.js';
import { WebhookStore } from './webhook-store.js';

@Module({
  providers: [BattleStore, DueTimes, WebhookStore],
  exports: [BattleStore, DueTimes, WebhookStore],
})
export class StorageModule implements OnApplicationShutdown {
  constructor(private readonly database: Database) {}

  static on(database: Database): DynamicModule {
    return {
      module: StorageModule,
      global: true,
      providers: [{ provide: Database, useValue: database }],
      exports: [Database],
    };
  }

  onApplicationShutdown(): Promise<void> {
    return this.database.close();
  }
}
