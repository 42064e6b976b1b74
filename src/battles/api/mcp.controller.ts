import { Controller, Post, Req, Res, type Type } from '@nestjs/common';
import { ApiExcludeController } from '@nestjs/swagger';
import type { FastifyReply, FastifyRequest } from 'fastify';
import type { Game } from '../../engine/game.js';
import { invalidInput, Problem } from '../../engine/problem.js';
import { Config } from '../../platform/config.js';
import { Dispatcher } from './dispatcher.js';
import type { McpEdge } from './mcp.js';
import type { ServiceOperation } from './service-host.js';

/** The route of the Model Context Protocol. Its SDK is loaded by the first request. */
export function mcpController(
  operations: readonly ServiceOperation[],
  games: readonly Game[],
): Type {
  @ApiExcludeController()
  @Controller()
  class McpController {
    #edge: Promise<McpEdge> | undefined;

    constructor(
      private readonly config: Config,
      private readonly dispatcher: Dispatcher,
    ) {}

    @Post('mcp')
    async answer(@Req() request: FastifyRequest, @Res() reply: FastifyReply): Promise<void> {
      const [{ origin }, { corsOrigins }] = [request.headers, this.config];
      if (origin !== undefined && corsOrigins !== '*' && !corsOrigins.includes(origin)) {
        throw new Problem('forbidden', "This page's origin is not among the host's CORS_ORIGINS.");
      }
      // The protocol has dropped batches, and one would count as a single request.
      if (Array.isArray(request.body)) {
        throw invalidInput([{ field: 'body', message: 'must be one message, not a batch' }]);
      }
      this.#edge ??= import('./mcp.js').then(
        ({ McpEdge }) => new McpEdge(operations, games, this.dispatcher),
      );
      const response = await (await this.#edge).answer(request, reply);
      const body = await response.text();
      await reply.code(response.status).headers(Object.fromEntries(response.headers)).send(body);
    }
  }
  return McpController;
}
