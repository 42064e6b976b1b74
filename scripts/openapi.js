// Writes both API documents from the built service.
import { writeFile } from 'node:fs/promises';
import { GraphQLSchemaHost } from '@nestjs/graphql';
import { printSchema } from 'graphql';
import { createApp } from '../dist/app.module.js';
import { GAMES } from '../dist/games/games.js';
import { Config } from '../dist/platform/config.js';
import { createLogger } from '../dist/platform/logger.js';
import { openApiDocument } from '../dist/platform/openapi.js';

const app = await createApp(new Config({ DATABASE_URL: 'sqlite::memory:' }), createLogger('warn'));
await writeFile(
  'openapi/openapi.json',
  `${JSON.stringify(openApiDocument(app, GAMES), null, 2)}\n`,
);
await writeFile('openapi/schema.graphql', `${printSchema(app.get(GraphQLSchemaHost).schema)}\n`);
await app.close();
