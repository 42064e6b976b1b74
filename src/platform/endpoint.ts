import { applyDecorators } from '@nestjs/common';
import {
  ApiBody,
  ApiHeader,
  ApiOperation,
  ApiParam,
  ApiQuery,
  ApiResponse,
  ApiTags,
} from '@nestjs/swagger';
import { BattleDto } from '../engine/dto/battle.dto.js';
import { ProblemDto } from '../engine/dto/problem.dto.js';
import type { Game } from '../engine/game.js';
import type { Fields } from '../engine/input/fields.js';
import { schemaOf, STRING } from '../engine/input/kinds.js';
import { mayBeEmpty, shape } from '../engine/input/shapes.js';
import {
  type AccessRule,
  bodyKindOf,
  EVENT_STREAM,
  IDEMPOTENCY_HELP,
  isSeatRule,
  type Operation,
  pathFieldsOf,
} from '../engine/operations/operation.js';
import { type ProblemCode, PROBLEMS } from '../engine/problem.js';
import { LAST_EVENT_ID } from '../engine/rest/call.js';
import { NOT_MODIFIED } from '../engine/rest/reply.js';
import { distinct } from '../rules/lists.js';
import { FormatQueryDto, PLAIN_TYPES } from './http/formats.js';

type Described = Omit<Operation, 'perform'>;

const LOCATION = { description: 'The path of what was created.', schema: { type: 'string' } };

function errorsOf({ access, route, query, body, errors = [] }: Described): ProblemCode[] {
  const when = (applies: unknown, ...codes: ProblemCode[]): ProblemCode[] => (applies ? codes : []);
  return distinct([
    ...when(query ?? body ?? route.includes('{'), 'invalid_input'),
    ...when(body, 'too_large', 'unsupported_media_type'),
    ...when(access !== 'public', 'unauthenticated', 'rate_limited'),
    ...when(isSeatRule(access), 'not_found', 'unavailable'),
    ...when(isSeatRule(access) && access !== 'spectator', 'forbidden'),
    ...errors,
  ]);
}

function errorResponses(codes: readonly ProblemCode[]): MethodDecorator[] {
  const retryAfter = { description: 'Seconds to wait.', schema: { type: 'integer' } };
  return distinct(codes.map((code) => PROBLEMS[code].status)).map((status) =>
    ApiResponse({
      status,
      description: codes
        .filter((code) => PROBLEMS[code].status === status)
        .map((code) => `\`${code}\`: ${PROBLEMS[code].title}.`)
        .join(' '),
      content: { 'application/problem+json': { schema: schemaOf(shape(ProblemDto), []) } },
      ...((status === 429 || status === 503) && { headers: { 'Retry-After': retryAfter } }),
    }),
  );
}

function securityOf(access: AccessRule): Record<string, string[]>[] {
  if (access === 'public') return [];
  if (access === 'integrator') return [{}, { apiKey: [] }];
  return [...(access === 'guest' ? [{}] : []), { token: [] }, { apiKey: [] }];
}

function parameters(
  fields: Fields,
  declare: typeof ApiParam | typeof ApiQuery,
  games: readonly Game[],
): MethodDecorator[] {
  return [...fields].map(([name, { kind, description, example, optional }]) => {
    const schema = {
      ...schemaOf(kind, games),
      ...(example !== undefined && { examples: [example] }),
    };
    return declare({ name, description, required: !optional, schema });
  });
}

function headers({ idempotent, tagged, mediaType }: Described): MethodDecorator[] {
  return [
    idempotent && { name: 'Idempotency-Key', description: IDEMPOTENCY_HELP },
    tagged && { name: 'If-None-Match', description: 'The `ETag` of an earlier answer.' },
    mediaType === EVENT_STREAM && {
      name: LAST_EVENT_ID,
      required: false,
      description: 'The `seq` of the last event received.',
    },
  ].flatMap((header) => (header ? ApiHeader(header) : []));
}

function requestBody(operation: Described, games: readonly Game[]): MethodDecorator[] {
  const { body, examples } = operation;
  const kind = bodyKindOf(operation);
  if (!kind) return [];
  const titled = Object.entries(examples ?? {}).map(
    ([title, value]) => [title, { value }] as const,
  );
  return [
    ApiBody({
      schema: schemaOf(kind, games),
      required: typeof body === 'function' && !mayBeEmpty(body),
      examples: examples && Object.fromEntries(titled),
    }),
  ];
}

function successes(operation: Described, games: readonly Game[]): MethodDecorator[] {
  const { returns, tagged, mediaType = 'application/json' } = operation;
  if (!returns) {
    const description = 'Not deleted: this seat has already used the idempotency key.';
    return [
      ApiResponse({ status: 200, description, schema: schemaOf(shape(BattleDto), games) }),
      ApiResponse({ status: 204, description: 'Done.' }),
    ];
  }
  const content = { [mediaType.replace(/;.*/, '')]: { schema: schemaOf(returns, games) } };
  for (const type of operation.rows ? Object.values(PLAIN_TYPES) : [])
    content[type] = { schema: schemaOf(STRING, games) };
  const created = { status: 201, description: 'Created.', headers: { Location: LOCATION } };
  return [
    ApiResponse({
      ...(operation.location ? created : { status: 200, description: 'Done.' }),
      content,
    }),
    ...(tagged
      ? [ApiResponse({ status: NOT_MODIFIED, description: 'The battle is as it was.' })]
      : []),
  ];
}

/** Declares an operation's entry in the OpenAPI document. */
export function Documented(operation: Described, games: readonly Game[]): MethodDecorator {
  const { name, summary, description, tag, access, route, query } = operation;
  return applyDecorators(
    ApiTags(tag),
    ApiOperation({ operationId: name, summary, description, security: securityOf(access) }),
    ...parameters(pathFieldsOf(route), ApiParam, games),
    ...parameters(query ? shape(query).fields : new Map(), ApiQuery, games),
    ...(operation.rows ? parameters(shape(FormatQueryDto).fields, ApiQuery, games) : []),
    ...headers(operation),
    ...requestBody(operation, games),
    ...successes(operation, games),
    ...errorResponses(errorsOf(operation)),
  );
}
