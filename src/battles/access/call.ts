import type { ExecutionContext } from '@nestjs/common';
import type { FastifyRequest } from 'fastify';
import { graphqlCallOf } from '../../platform/graphql/context.js';
import { apiKeyIn, bearerTokenIn, given } from '../../platform/http/credentials.js';

type Values = Readonly<Record<string, unknown>>;

/** What a REST request or a GraphQL field presents, and what it addresses. */
export interface Call {
  readonly token: string | undefined;
  readonly apiKey: string | undefined;
  readonly idempotencyKey: string | undefined;
  readonly battleId: unknown;
  readonly army: unknown;
}

/** Stands for one call, also among the aliases of one GraphQL request. */
export function identityOf(context: ExecutionContext): object {
  return graphqlCallOf(context)?.args ?? context.switchToHttp().getRequest<object>();
}

export function callOf(context: ExecutionContext, tokenInQuery: boolean): Call {
  const field = graphqlCallOf(context);
  if (field) {
    const { args } = field;
    const { request } = field.context;
    const address = (args.at ?? args) as Values;
    return {
      token: given(args.token) ?? bearerTokenIn(request),
      apiKey: apiKeyIn(request),
      // The header would give one key to every mutation of the request, and so skip all but one.
      idempotencyKey: given(args.idempotencyKey),
      battleId: address.battleId ?? address.id,
      army: address.army,
    };
  }
  const request = context
    .switchToHttp()
    .getRequest<FastifyRequest<{ Params: Values; Querystring: Values }>>();
  return {
    token: bearerTokenIn(request) ?? (tokenInQuery ? given(request.query.token) : undefined),
    apiKey: apiKeyIn(request),
    idempotencyKey: given(request.headers['idempotency-key']),
    battleId: request.params.id,
    army: request.params.army,
  };
}
