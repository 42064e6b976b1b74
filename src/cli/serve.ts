import type { AddressInfo } from 'node:net';
import type { INestApplication } from '@nestjs/common';
import type { Logger } from 'pino';
import { createApp } from '../app.module.js';
import { Config } from '../platform/config.js';
import { createLogger } from '../platform/logger.js';
import { Metrics } from '../platform/metrics.js';
import { SettingError } from '../platform/setting-error.js';
import { BattleStore } from '../storage/battle-store.js';

/** A container is killed 10 seconds after it is told to stop. */
const EXIT_MS = 9500;
/** Lines that the log's reader has not taken would keep the process alive. */
const LAST_LINES_MS = 500;

export interface ServeFlags {
  readonly port?: string;
  readonly host?: string;
  readonly database?: string;
}

function cannotListen({ code }: NodeJS.ErrnoException, { port, host }: Config): SettingError {
  if (code === 'EADDRINUSE') {
    return new SettingError(
      'PORT',
      `${port} is in use. Stop what is using it, or choose another with --port`,
    );
  }
  if (code === 'EACCES') {
    return new SettingError(
      'PORT',
      `${port} needs more rights than this user has. Choose one over 1023 with --port`,
    );
  }
  return new SettingError(
    'HOST',
    `must be an address of this machine, or 0.0.0.0 for all, not "${host}" (${code ?? ''})`,
  );
}

function browserUrl({ address, family, port }: AddressInfo): string {
  if (address === '0.0.0.0' || address === '::') return `http://localhost:${port}`;
  return `http://${family === 'IPv6' ? `[${address}]` : address}:${port}`;
}

function closeOnSignals(app: INestApplication, logger: Logger): void {
  const giveUp = (): void => {
    logger.error('Exiting without waiting any longer for the database.');
    process.exit(1);
  };
  for (const signal of ['SIGTERM', 'SIGINT']) {
    process.once(signal, () => {
      logger.info({ signal }, 'Finishing the requests in flight, then exiting.');
      setTimeout(giveUp, EXIT_MS).unref();
      void app.close().then(() => setTimeout(() => process.exit(0), LAST_LINES_MS).unref());
    });
  }
}

export async function serve(flags: ServeFlags): Promise<void> {
  const { env } = process;
  const config = new Config({
    ...env,
    PORT: flags.port ?? env.PORT,
    HOST: flags.host ?? env.HOST,
    DATABASE_URL: flags.database ?? env.DATABASE_URL,
  });
  const logger = createLogger(config.logLevel);
  const app = await createApp(config, logger);
  app.get(Metrics).includeProcess();

  // Fastify's own listen() reports failures only to its caller, where Nest's also logs them.
  const fastify = app.getHttpAdapter().getInstance();
  await fastify.ready();
  try {
    await fastify.listen({ port: config.port, host: config.host });
  } catch (error) {
    await app.close();
    throw cannotListen(error as NodeJS.ErrnoException, config);
  }

  closeOnSignals(app, logger);

  const url = browserUrl(fastify.server.address() as AddressInfo);
  const greeting = `Warcouncil is ready: open ${url} for the war table, or ${url}/docs for the API.`;
  // Anything but a terminal may be parsing each line as JSON. No log level hides this one.
  if (process.stdout.isTTY) console.log(greeting);
  else logger.child({}, { level: 'info' }).info({ url }, greeting);

  await app
    .get(BattleStore)
    .check()
    .catch((error: unknown) => {
      logger.warn(
        { err: (error as Error).cause },
        'The database cannot be used yet. Until then battles answer 503.',
      );
    });
}
