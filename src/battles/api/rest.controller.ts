import { Readable } from 'node:stream';
import { Controller, Req, RequestMapping, RequestMethod, Res, type Type } from '@nestjs/common';
import type { FastifyReply, FastifyRequest } from 'fastify';
import { SEQ } from '../../engine/dto/kinds.js';
import type { Follower } from '../../engine/feed/follower.js';
import type { Game } from '../../engine/game.js';
import type { ApiRequest } from '../../engine/host/host.js';
import { readValue } from '../../engine/input/read-input.js';
import { bodyKindOf, EVENT_STREAM } from '../../engine/operations/operation.js';
import { Documented, LAST_EVENT_ID } from '../../platform/endpoint.js';
import { apiKeyIn, bearerTokenIn, given } from '../../platform/http/credentials.js';
import { sendTagged } from '../../platform/http/etag.js';
import { fieldsIn, refuseBody, refuseBodyInQuery } from '../../platform/http/misplaced.js';
import { RequestScope } from '../../platform/request-scope.js';
import { EventStreams } from '../feed/event-streams.js';
import { Dispatcher } from './dispatcher.js';
import type { ServiceOperation } from './service-host.js';

type Values = Record<string, unknown>;
type RestRequest = FastifyRequest<{ Params: Values; Querystring: Values }>;

function callOf({ mediaType }: ServiceOperation, request: RestRequest): Omit<ApiRequest, 'owner'> {
  const { token, ...query } = request.query;
  const isStream = mediaType === EVENT_STREAM;
  const lastEventId = isStream && given(request.headers[LAST_EVENT_ID.toLowerCase()]);
  if (lastEventId) query.after = readValue(SEQ, LAST_EVENT_ID, lastEventId);
  return {
    // `EventSource` cannot set a header.
    token: bearerTokenIn(request) ?? (isStream ? given(token) : undefined),
    apiKey: apiKeyIn(request),
    idempotencyKey: given(request.headers['idempotency-key']),
    path: request.params,
    query,
    body: request.body,
  };
}

function send(
  operation: ServiceOperation,
  call: Omit<ApiRequest, 'owner'>,
  answer: unknown,
  reply: FastifyReply,
): void {
  const { mediaType = 'application/json' } = operation;
  reply.code(answer === null ? 204 : operation.location ? 201 : 200);
  if (operation.location) reply.header('location', operation.location(answer as never, call));
  if (operation.tagged) sendTagged(reply, answer as object);
  else if (answer === null) reply.send();
  else {
    // A failure midway cuts the connection, so that no part passes for the whole.
    const inPieces = Symbol.asyncIterator in Object(answer);
    const body = inPieces
      ? Readable.from(answer as AsyncIterable<string>, { objectMode: false })
      : answer;
    reply.type(`${mediaType}; charset=utf-8`).send(body);
  }
}

function controllerOf(operation: ServiceOperation, games: readonly Game[]): Type {
  const [method, path] = operation.route.split(' ') as [keyof typeof RequestMethod, string];
  const body = bodyKindOf(operation);
  const bodyFields = body && fieldsIn(body.type, games);

  @Controller()
  class OperationController {
    constructor(
      private readonly dispatcher: Dispatcher,
      private readonly streams: EventStreams,
    ) {}

    @RequestMapping({ method: RequestMethod[method], path: path.replace(/\{(\w+)\}/g, ':$1') })
    @Documented(operation, games)
    async answer(@Req() request: RestRequest, @Res() reply: FastifyReply): Promise<void> {
      if (bodyFields) refuseBodyInQuery(request, bodyFields);
      else refuseBody(request);
      const call = callOf(operation, request);
      const answer = await this.dispatcher.dispatch(
        operation,
        call,
        RequestScope.of(request, reply),
      );
      if (operation.mediaType === EVENT_STREAM)
        return this.streams.serve(answer as Follower, reply);
      send(operation, call, answer, reply);
      await reply;
    }
  }
  return OperationController;
}

/** A route for each operation. */
export function restControllers(
  operations: readonly ServiceOperation[],
  games: readonly Game[],
): Type[] {
  return operations.filter((each) => !each.graphqlOnly).map((each) => controllerOf(each, games));
}
