import { Controller, Post, Req, Res, type Type } from '@nestjs/common';
import { ApiExcludeController } from '@nestjs/swagger';
import type { FastifyReply, FastifyRequest } from 'fastify';
import { invalidInput, Problem } from '../../engine/problem.js';
import { Config } from '../../platform/config.js';
import { RequestScope } from '../../platform/request-scope.js';
import { Dispatcher } from './dispatcher.js';
import type { McpEdge, mcpEdge } from './mcp.js';

/** The route of the Model Context Protocol. Its SDK is loaded by the first request. */
export function mcpController(...served: Parameters<typeof mcpEdge>): Type {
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
      const edge = await (this.#edge ??= import('./mcp.js').then((mcp) => mcp.mcpEdge(...served)));
      const scope = RequestScope.of(request, reply);
      const response = await edge(request, (...call) => this.dispatcher.dispatch(...call, scope));
      const body = await response.text();
      await reply.code(response.status).headers(Object.fromEntries(response.headers)).send(body);
    }
  }
  return McpController;
}
