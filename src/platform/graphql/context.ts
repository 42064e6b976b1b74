import type { ArgumentsHost } from '@nestjs/common';
import type { GqlContextType } from '@nestjs/graphql';
import type { FastifyReply, FastifyRequest } from 'fastify';
import type { GraphQLResolveInfo } from 'graphql';

export const GRAPHQL_PATH = '/graphql';

/** One per operation. On a WebSocket, `request` is the upgrade with `connectionParams` as headers. */
export interface GraphqlContext {
  readonly request: FastifyRequest;
  /** Null on a WebSocket. */
  readonly reply: FastifyReply | null;
}

export interface GraphqlCall {
  readonly args: Readonly<Record<string, unknown>>;
  readonly context: GraphqlContext;
  readonly info: GraphQLResolveInfo;
}

/** The field being resolved, or null in a REST request. */
export function graphqlCallOf(host: ArgumentsHost): GraphqlCall | null {
  if (host.getType<GqlContextType>() !== 'graphql') return null;
  return {
    args: host.getArgByIndex(1),
    context: host.getArgByIndex(2),
    info: host.getArgByIndex(3),
  };
}
