import type { WebsocketHandler } from '@fastify/websocket';
import type { FastifyRequest } from 'fastify';
import { type ExecutionArgs, GraphQLError, type GraphQLSchema } from 'graphql';
import { makeServer } from 'graphql-ws';
import { reported } from '../problem.filter.js';
import { invalidInput } from '../../engine/problem.js';
import type { GraphqlContext } from './context.js';
import { type Documents, isSubscription } from './documents.js';
import { formatError, formatProblem, reportMisfits } from './errors.js';
import { serveSocket } from './socket.js';

const CREDENTIALS = ['authorization', 'x-api-key'];

/** A browser cannot set a WebSocket's headers, so `connectionParams` stand in for them. */
function withParams(request: FastifyRequest, params: object = {}): FastifyRequest {
  const headers = { ...request.headers };
  for (const [name, value] of Object.entries(params)) {
    const header = name.toLowerCase();
    if (CREDENTIALS.includes(header) && typeof value === 'string') headers[header] = value;
  }
  return Object.create(request, { headers: { value: headers } }) as FastifyRequest;
}

/** Serves subscriptions, and nothing else, under the same limits as HTTP. */
export function subscriptionHandler(
  schema: GraphQLSchema,
  documents: Documents,
  countRequest: (request: FastifyRequest) => Promise<void>,
): WebsocketHandler {
  const server = makeServer<Record<string, unknown>, FastifyRequest>({
    async onSubscribe({ extra, connectionParams }, _id, { query, variables, operationName }) {
      const request = withParams(extra, connectionParams ?? undefined);
      try {
        await countRequest(request);
        const document = documents.admit(query, variables);
        if (!isSubscription(document, operationName)) {
          const message = 'must be a subscription: send queries and mutations over HTTP';
          throw invalidInput([{ field: 'query', message }]);
        }
        const contextValue: GraphqlContext = { request, reply: null };
        const args: ExecutionArgs = { schema, document, operationName, contextValue };
        return { ...args, variableValues: variables };
      } catch (error) {
        return [new GraphQLError('', { originalError: error as Error })];
      }
    },

    onError: ({ extra }, _id, _payload, errors) =>
      errors.map(({ originalError }) => formatProblem(reported(originalError, extra))),
    onNext({ extra }, _id, _payload, _args, { errors, ...result }) {
      if (!errors) return result;
      reportMisfits(errors, extra);
      return { ...result, errors: errors.map(formatError) };
    },
  });
  return (socket, request) => {
    serveSocket(server, socket, request);
  };
}
