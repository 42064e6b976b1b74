import type { WebsocketHandler } from '@fastify/websocket';
import type { FastifyRequest } from 'fastify';
import {
  type ExecutionArgs,
  getOperationAST,
  GraphQLError,
  type GraphQLFormattedError,
  type GraphQLSchema,
  OperationTypeNode,
} from 'graphql';
import { makeHandler } from 'graphql-ws/use/@fastify/websocket';
import { invalidInput, Problem, toProblem } from '../problem.js';
import type { GraphqlContext } from './context.js';
import type { Documents } from './documents.js';
import { formatError, formatProblem } from './errors.js';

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

function format(error: GraphQLError): GraphQLFormattedError {
  const { originalError } = error;
  return originalError instanceof Problem ? formatProblem(originalError) : formatError(error);
}

/** Serves subscriptions, and nothing else, under the same limits as HTTP. */
export function subscriptionHandler(
  schema: GraphQLSchema,
  documents: Documents,
  countRequest: (request: FastifyRequest) => Promise<void>,
): WebsocketHandler {
  return makeHandler({
    isProd: true,

    async onSubscribe({ extra, connectionParams }, _id, { query, variables, operationName }) {
      const request = withParams(extra.request, connectionParams ?? undefined);
      try {
        await countRequest(request);
        const document = documents.admit(query, variables);
        if (
          getOperationAST(document, operationName)?.operation !== OperationTypeNode.SUBSCRIPTION
        ) {
          const message = 'must be a subscription: send queries and mutations over HTTP';
          throw invalidInput([{ field: 'query', message }]);
        }
        const contextValue: GraphqlContext = { request, reply: null };
        const args: ExecutionArgs = { schema, document, operationName, contextValue };
        return { ...args, variableValues: variables };
      } catch (error) {
        return [new GraphQLError('', { originalError: toProblem(error) })];
      }
    },

    onError: (_context, _id, _payload, errors) => errors.map(format),
    onNext: (_context, _id, _payload, _args, { errors, ...result }) =>
      errors ? { ...result, errors: errors.map(format) } : result,
  });
}
