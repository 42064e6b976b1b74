import { ApolloServer, type GraphQLRequestListener } from '@apollo/server';
import {
  ApolloServerPluginCacheControlDisabled,
  ApolloServerPluginLandingPageDisabled,
  ApolloServerPluginSchemaReportingDisabled,
  ApolloServerPluginUsageReportingDisabled,
} from '@apollo/server/plugin/disabled';
import { fastifyApolloHandler } from '@as-integrations/fastify';
import { Injectable } from '@nestjs/common';
import { AbstractGraphQLDriver, type GqlModuleOptions } from '@nestjs/graphql';
import type { FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';
import type { GraphQLError, GraphQLSchema } from 'graphql';
import { RateLimiter } from '../http/rate-limiter.js';
import { invalidInput } from '../../engine/problem.js';
import { boundedAnswer, meterFields } from './answers.js';
import { GRAPHQL_PATH, type GraphqlContext } from './context.js';
import { Documents, isSubscription } from './documents.js';
import { formatError, reportMisfits } from './errors.js';
import { subscriptionHandler } from './subscriptions.js';

type Params = Readonly<Record<string, unknown>> | null | undefined;

const MISFITS: GraphQLRequestListener<GraphqlContext> = {
  didEncounterErrors({ errors, contextValue }) {
    reportMisfits(errors, contextValue.request);
    return Promise.resolve();
  },
};

function createApollo(schema: GraphQLSchema): ApolloServer<GraphqlContext> {
  return new ApolloServer<GraphqlContext>({
    schema,
    introspection: true,
    // Documents has already validated it, within limits that Apollo cannot apply first.
    dangerouslyDisableValidation: true,
    persistedQueries: false,
    // Credentials are never cookies, so a forged request carries none.
    csrfPrevention: false,
    stopOnTerminationSignals: false,
    executionOptions: { maxCoercionErrors: 10 },
    formatError: (_formatted, error) => formatError(error as GraphQLError),
    plugins: [
      { requestDidStart: () => Promise.resolve(MISFITS) },
      ApolloServerPluginCacheControlDisabled(),
      ApolloServerPluginLandingPageDisabled(),
      ApolloServerPluginSchemaReportingDisabled(),
      ApolloServerPluginUsageReportingDisabled(),
    ],
  });
}

/** Fastify decodes a faulty escape differently, and the document checked must be the one run. */
function paramsInUrl({ url }: FastifyRequest): Params {
  return Object.fromEntries(new URL(url, 'http://host').searchParams);
}

/** Apollo's handler builds the request's whole URL, and would fail on one that cannot be. */
function checkHost({ protocol, hostname }: FastifyRequest): void {
  if (URL.canParse(`${protocol}://${hostname}/`)) return;
  throw invalidInput([{ field: 'Host', message: 'must be a host name' }]);
}

function wantsGraphiql({ query, headers }: FastifyRequest): boolean {
  return !(query as Params)?.query && (headers.accept?.includes('text/html') ?? false);
}

/** Puts Apollo Server, graphql-ws and GraphiQL on one path, behind one set of limits. */
@Injectable()
export class GraphqlDriver extends AbstractGraphQLDriver {
  constructor(private readonly rateLimiter: RateLimiter) {
    super();
  }

  async start({ schema }: Required<Pick<GqlModuleOptions, 'schema'>>): Promise<void> {
    const fastify = this.httpAdapterHost.httpAdapter.getInstance<FastifyInstance>();
    meterFields(schema);
    const documents = new Documents(schema);
    const apollo = createApollo(schema);
    await apollo.start();
    const execute = fastifyApolloHandler(apollo, {
      context: (request, reply) => Promise.resolve({ request, reply }),
    });

    function answer(params: Params, request: FastifyRequest, reply: FastifyReply): unknown {
      checkHost(request);
      const document =
        typeof params?.query === 'string' && documents.admit(params.query, params.variables);
      if (document && isSubscription(document, params.operationName)) {
        const message = 'is a subscription: send it over a WebSocket to this path, with graphql-ws';
        throw invalidInput([{ field: 'query', message }]);
      }
      return boundedAnswer(reply, () => execute.call(fastify, request, reply));
    }

    fastify.post(GRAPHQL_PATH, (request, reply) => answer(request.body as Params, request, reply));
    fastify.route({
      method: 'GET',
      url: GRAPHQL_PATH,
      handler: (request, reply) =>
        wantsGraphiql(request)
          ? reply.sendFile('graphiql.html')
          : answer(paramsInUrl(request), request, reply),
      wsHandler: subscriptionHandler(schema, documents, (request) =>
        this.rateLimiter.count(request),
      ),
    });
    // Nest would stop it before the requests in flight had finished.
    fastify.addHook('onClose', () => apollo.stop());
  }

  stop(): Promise<void> {
    return Promise.resolve();
  }
}
