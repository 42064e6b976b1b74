import { Readable } from 'node:stream';
import { Controller, Req, RequestMapping, RequestMethod, Res, type Type } from '@nestjs/common';
import { RouteConfig } from '@nestjs/platform-fastify';
import type { FastifyReply, FastifyRequest } from 'fastify';
import type { Follower } from '../../engine/feed/feed.js';
import type { Game } from '../../engine/game.js';
import { bodyKindOf, EVENT_STREAM } from '../../engine/operations/operation.js';
import { callOf } from '../../engine/rest/call.js';
import { Documented } from '../../platform/endpoint.js';
import { formattedReply } from '../../platform/http/formats.js';
import { fieldsIn, refuseBody, refuseBodyInQuery } from '../../platform/http/misplaced.js';
import { RequestScope } from '../../platform/request-scope.js';
import { EventStreams } from '../feed/event-streams.js';
import { Dispatcher, type ServiceOperation } from './dispatcher.js';

type Values = Record<string, unknown>;
type RestRequest = FastifyRequest<{ Params: Values; Querystring: Values }>;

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
    @RouteConfig(operation.rows ? { takesFormat: true } : {})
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
      const { status, headers, body: text } = formattedReply(operation, request, answer);
      // A failure midway cuts the connection, so that no part passes for the whole.
      const sent = typeof text === 'object' ? Readable.from(text, { objectMode: false }) : text;
      await reply.code(status).headers(headers).send(sent);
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
