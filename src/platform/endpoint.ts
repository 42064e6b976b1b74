import { applyDecorators, HttpCode, SetMetadata, type Type, UseGuards } from '@nestjs/common';
import { ApiBody, ApiHeader, ApiOperation, ApiParam, ApiQuery, ApiResponse } from '@nestjs/swagger';
import { distinct } from '../rules/lists.js';
import { ACCESS_RULE, type AccessRule, IDEMPOTENCY_HELP, isSeatRule } from './access.js';
import { ProblemDto } from '../engine/dto/problem.dto.js';
import { type ProblemCode, PROBLEMS } from '../engine/problem.js';
import type { Kind } from '../engine/input/kinds.js';
import { BodyOnlyGuard, NoBodyGuard } from './http/misplaced.js';
import { mayBeEmpty, type Shape, shape } from '../engine/input/shapes.js';

/** What a REST route and its GraphQL field share. */
export interface Operation {
  /** The OpenAPI `operationId`, and the GraphQL field's name. */
  readonly name: string;
  readonly summary: string;
  readonly description: string;
  readonly access: AccessRule;
  /** Null for an answer with no body. */
  readonly returns: Kind | null;
  /** Whether it takes an idempotency key. */
  readonly idempotent?: boolean;
  /** Beyond those that follow from its access rule and its input. */
  readonly errors?: readonly ProblemCode[];
}

export interface Route {
  readonly status?: number;
  readonly mediaType?: string;
  readonly path?: Type;
  readonly query?: Type;
  readonly body?: Pick<Kind, 'schema'> & Partial<Pick<Shape, 'fields'>>;
  /** Bodies that work as they stand, by title. */
  readonly examples?: Readonly<Record<string, object>>;
}

const LOCATION = { description: 'The path of what was created.', schema: { type: 'string' } };

function errorsOf({ access, errors = [] }: Operation, { path, query, body }: Route): ProblemCode[] {
  const when = (applies: unknown, ...codes: ProblemCode[]): ProblemCode[] => (applies ? codes : []);
  return distinct([
    ...when(path ?? query ?? body, 'invalid_input'),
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
      content: { 'application/problem+json': { schema: shape(ProblemDto).schema } },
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
  dto: Type | undefined,
  declare: typeof ApiParam | typeof ApiQuery,
): MethodDecorator[] {
  return [...(dto ? shape(dto).fields : [])].map(([name, spec]) => {
    const { kind, description, example, optional } = spec;
    const schema = { ...kind.schema, ...(example !== undefined && { examples: [example] }) };
    return declare({ name, description, required: !optional, schema });
  });
}

function requestBody({ body, examples }: Route): MethodDecorator[] {
  if (!body) return [];
  const titled = Object.entries(examples ?? {}).map(
    ([title, value]) => [title, { value }] as const,
  );
  return [
    ApiBody({
      schema: body.schema,
      required: !mayBeEmpty(body),
      examples: examples && Object.fromEntries(titled),
    }),
  ];
}

/** Declares a REST route's access rule, status and entry in the OpenAPI document. */
export function Endpoint(operation: Operation, route: Route = {}): MethodDecorator {
  const { name, summary, description, access, returns, idempotent } = operation;
  const { status = 200, mediaType = 'application/json' } = route;
  return applyDecorators(
    SetMetadata(ACCESS_RULE, access),
    HttpCode(status),
    UseGuards(route.body ? new BodyOnlyGuard(route.body) : new NoBodyGuard()),
    ApiOperation({ operationId: name, summary, description, security: securityOf(access) }),
    ...parameters(route.path, ApiParam),
    ...parameters(route.query, ApiQuery),
    ...(idempotent ? [ApiHeader({ name: 'Idempotency-Key', description: IDEMPOTENCY_HELP })] : []),
    ...requestBody(route),
    ApiResponse({
      status,
      description: status === 201 ? 'Created.' : 'Done.',
      ...(status === 201 && { headers: { Location: LOCATION } }),
      ...(returns && { content: { [mediaType]: { schema: returns.schema } } }),
    }),
    ...errorResponses(errorsOf(operation, route)),
  );
}
