import type { NestFastifyApplication } from '@nestjs/platform-fastify';
import { DocumentBuilder, type OpenAPIObject, SwaggerModule } from '@nestjs/swagger';
import type { Game } from '../engine/game.js';
import type { JsonSchema } from '../engine/input/kinds.js';
import { TAGS } from '../engine/operations/operation.js';
import { gzipped } from './http/pages.js';
import { jsonSchemas } from './json-schema.js';
import { VERSION } from './package.js';

const API_DESCRIPTION = `Referees tabletop mass combat in two fan-made systems, for Exalted and OpenQuest.

A **roll** is stateless. A **battle** is stored: creating one answers with a token for each seat, its \`awaiting\` says who must give which order next, and its events tell the story.

Later releases add to this API and rename nothing. Clients must put up with new fields, event types, enum values and error codes.`;

const REST_NOTES = `A body is JSON of at most 256 KiB, and a missing one is \`{}\`. \`"5"\` is read as 5 and \`"false"\` as false, enum values ignore case, and outside \`PATCH\` an optional field that is null or \`""\` is a missing one. An unknown field is refused.`;

/** Leaves out the shapes that only GraphQL uses. */
function schemasUsedBy(paths: object, games: readonly Game[]): Record<string, JsonSchema> {
  const all = jsonSchemas(games);
  const used = new Map<string, JsonSchema>();
  const collect = (part: object): void => {
    for (const [, name = ''] of JSON.stringify(part).matchAll(/#\/components\/schemas\/(\w+)/g)) {
      const schema = all[name];
      if (!schema || used.has(name)) continue;
      used.set(name, schema);
      collect(schema);
    }
  };
  collect(paths);
  return Object.fromEntries([...used].sort(([a], [b]) => a.localeCompare(b, 'en')));
}

export function openApiDocument(
  app: NestFastifyApplication,
  games: readonly Game[],
): OpenAPIObject {
  const outline = new DocumentBuilder()
    .setOpenAPIVersion('3.1.0')
    .setTitle('Warcouncil')
    .setVersion(VERSION)
    .setDescription(`${API_DESCRIPTION}\n\n${REST_NOTES}`)
    .setLicense('MIT', 'https://opensource.org/license/mit')
    .addServer('/', 'This service')
    .addTag(
      TAGS.rolls,
      "Dice from a seed, from the table's faces or from a fresh seed. Nothing is stored.",
    )
    .addTag(TAGS.battles, 'Set up a battle, and play it by sealed orders.')
    .addTag(TAGS.party, 'Heroes, their deeds and the story that everybody tells.')
    .addTag(TAGS.campaigns, 'A battle and its sequels, with one token for each seat throughout.')
    .addTag(TAGS.pace, 'Keep a battle moving, and tell a chat channel or an app of it.')
    .addTag(TAGS.records, "A battle's events, as pages, a live stream, a report or an export.")
    .addTag(TAGS.gameMaster, 'Mend, rewind, rule on or delete a battle.')
    .addTag(TAGS.odds, 'Exact odds, simulated forecasts and advice.')
    .addTag(TAGS.hosting, 'Health and metrics.')
    .addSecurity('token', {
      type: 'http',
      scheme: 'bearer',
      description: "A seat's token, from the answer that created the battle.",
    })
    .addSecurity('apiKey', {
      type: 'apiKey',
      in: 'header',
      name: 'X-API-Key',
      description:
        'Where the host has API keys. A key is the game master of the battles it creates.',
    })
    .build();
  const document = SwaggerModule.createDocument(app, outline, { autoTagControllers: false });
  const schemas = schemasUsedBy(document.paths, games);
  return { ...document, components: { ...document.components, schemas } };
}

export function serveApiExplorer(app: NestFastifyApplication, games: readonly Game[]): void {
  app
    .getHttpAdapter()
    .getInstance()
    .addHook('onRoute', (route) => {
      if (/(openapi\.json|swagger-ui-init\.js)$/.test(route.url)) route.onSend = gzipped;
    });
  SwaggerModule.setup('docs', app, () => openApiDocument(app, games), {
    jsonDocumentUrl: 'openapi.json',
    raw: ['json'],
    customSiteTitle: 'Warcouncil API',
    swaggerOptions: { validatorUrl: null, tryItOutEnabled: true },
  });
}
