#!/usr/bin/env node
import { Command } from 'commander';
import type { ServeFlags } from './cli/serve.js';
import { SettingError } from './platform/setting-error.js';
import { VERSION } from './platform/package.js';

const VARIABLES = `
Variables, besides those that the flags stand for:
  API_KEYS       comma-separated, each "secret" or "name:secret" (default: none, so open)
  RATE_LIMIT     requests a minute for each API key or address; 0 is off (default: 6000)
  TRUST_PROXY    on, a number of proxies, or their addresses (default: off)
  CORS_ORIGINS   comma-separated origins (default: *)
  PUBLIC_URL     where players open the war table, for Discord's links and VTTs' manifests
  WEBHOOKS       on or off (default: on)
  WEBHOOK_ALLOW  comma-separated private addresses or ranges that webhooks may call (default: none)
  KEEP_DAYS      days without a command after which a battle is deleted (default: never)
  LOG_LEVEL      trace, debug, info, warn, error, fatal or silent (default: info)`;

// graphql-js reads this as it loads, and otherwise makes a developer's checks on every field.
process.env.NODE_ENV ??= 'production';

// Each command is loaded when it is run, so that verifying a file does not wait for the server.
const program = new Command('warcouncil')
  .description('Referees tabletop mass combat for Exalted and OpenQuest, over REST and GraphQL.')
  .version(VERSION)
  .enablePositionalOptions()
  .option('-p, --port <number>', 'the port to listen on (PORT; default: 3000)')
  .option('--host <address>', 'the address to listen on (HOST; default: 127.0.0.1)')
  .option(
    '-d, --database <url>',
    'sqlite:PATH or a postgres:// URL (DATABASE_URL; default: sqlite:data/warcouncil.db)',
  )
  .addHelpText('after', VARIABLES)
  .action(async (flags: ServeFlags) => {
    const [word] = program.args;
    if (word !== undefined) {
      throw new SettingError(
        `"${word}"`,
        'is not a command. Use list, recover, verify or copy, or none to serve',
      );
    }
    const { serve } = await import('./cli/serve.js');
    await serve(flags);
  });

const DATABASE = ['-d, --database <url>', 'as for serving (DATABASE_URL)'] as const;

program
  .command('list')
  .description('print each stored battle: its id, game, status, last event and name')
  .option(...DATABASE)
  .action(async ({ database }: ServeFlags) => {
    const { list } = await import('./cli/battles.js');
    await list(database ?? program.opts<ServeFlags>().database);
  });

program
  .command('recover')
  .description("print a new game master's link to a battle, and revoke the old one")
  .argument('<id>', "the battle's id")
  .option(...DATABASE)
  .action(async (id: string, { database }: ServeFlags) => {
    const { recover } = await import('./cli/battles.js');
    await recover(id, database ?? program.opts<ServeFlags>().database);
  });

program
  .command('verify')
  .description("check that every server die in a battle's export follows from its seed")
  .argument('<file>', 'the export, as JSON')
  .option('--commitment <hash>', 'the commitment that you saved when the battle began')
  .action(async (file: string, { commitment }: { commitment?: string }) => {
    const { verify } = await import('./cli/verify.js');
    await verify(file, commitment);
  });

program
  .command('copy')
  .description('copy every battle from one database to another, with its tokens')
  .argument('<from>', 'a database URL')
  .argument('<to>', 'a database URL')
  .action(async (from: string, to: string) => {
    const { copy } = await import('./cli/copy.js');
    await copy(from, to);
  });

// Set last, so that the commands do not inherit it.
program.allowExcessArguments().helpCommand(true);

try {
  await program.parseAsync();
} catch (error) {
  if (!(error instanceof SettingError)) throw error;
  program.error(`warcouncil: ${error.message}`);
}
