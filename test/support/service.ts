import { afterAll, beforeAll } from '@jest/globals';
import { Api } from './api.js';
import { built } from './built.js';
import { newDatabase } from './database.js';

const { createApp } = await built('app.module.js');
const { AddressGuard } = await built('battles/webhooks/address-guard.js');
const { Config } = await built('platform/config.js');
const { createLogger } = await built('platform/logger.js');

/** The service inside the test's own process, on a real port and a real database. */
export class Service extends Api {
  app;
  databaseUrl;
  /** Every log line so far, as text. */
  logs = [];
  /** All that its webhooks can look up, so that no test asks a real name server. */
  names = {};
  #database;

  /** Without a `DATABASE_URL` it makes a database, which `stop` drops. */
  async start(environment = {}) {
    this.#database = environment.DATABASE_URL ? undefined : await newDatabase();
    this.databaseUrl = environment.DATABASE_URL ?? this.#database.url;
    const config = new Config({ RATE_LIMIT: '0', ...environment, DATABASE_URL: this.databaseUrl });
    const logger = createLogger('trace', { write: (line) => this.logs.push(line) });
    this.app = await createApp(config, logger);
    this.app.get(AddressGuard).resolve = async (name) => {
      if (name in this.names) return [{ address: this.names[name], family: 4 }];
      throw Object.assign(new Error(name), { code: 'ENOTFOUND' });
    };
    await this.app.listen(0, '127.0.0.1');
    this.url = await this.app.getUrl();
    return this;
  }

  async stop() {
    await this.app?.close();
    await this.#database?.drop();
  }
}

/** A service that runs for the enclosing file or `describe`. */
export function useService(environment = {}) {
  const service = new Service();
  beforeAll(() => service.start(environment));
  afterAll(() => service.stop());
  return service;
}
