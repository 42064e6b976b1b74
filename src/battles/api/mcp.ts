import { type CallToolResult, createMcpHandler, McpServer } from '@modelcontextprotocol/server';
import type { FastifyReply, FastifyRequest } from 'fastify';
import type { Game } from '../../engine/game.js';
import { apiKeyIn, bearerTokenIn, given } from '../../engine/rest/call.js';
import { VERSION } from '../../platform/package.js';
import { reported } from '../../platform/problem.filter.js';
import { RequestScope } from '../../platform/request-scope.js';
import type { Dispatcher } from './dispatcher.js';
import { type Tool, toolsOf } from './mcp-tools.js';
import type { ServiceOperation } from './service-host.js';

const INSTRUCTIONS =
  'Creating a battle answers with a token for each seat: keep them. Its `awaiting` says which ' +
  'armies owe an order for its `round` and `phase`, and within what bounds. Give each with ' +
  "submitOrder and that army's token, until `status` is finished.";

interface Told {
  readonly summary?: string;
  readonly battle?: Told;
}

function resultOf(answer: unknown): CallToolResult {
  const json = JSON.stringify(answer);
  const { battle, summary = battle?.summary ?? json } = answer as Told;
  return {
    content: [{ type: 'text', text: summary }],
    structuredContent: JSON.parse(json) as object,
  };
}

/** Answers each message with a server of its own, so that nothing is kept between them. */
export class McpEdge {
  readonly #tools: readonly Tool[];

  constructor(
    operations: readonly ServiceOperation[],
    games: readonly Game[],
    private readonly dispatcher: Dispatcher,
  ) {
    this.#tools = toolsOf(operations, games);
  }

  answer(request: FastifyRequest, reply: FastifyReply): Promise<Response> {
    const server = new McpServer(
      { name: 'warcouncil', version: VERSION },
      { instructions: INSTRUCTIONS, capabilities: { tools: { listChanged: false } } },
    );
    for (const tool of this.#tools) {
      server.registerTool(tool.operation.name, tool.config, (sent) =>
        this.#call(tool, sent, request, reply),
      );
    }
    const headers = request.headers as Record<string, string>;
    return createMcpHandler(() => server, { maxSubscriptions: 0 }).fetch(
      new Request('http://warcouncil/mcp', { method: 'POST', headers }),
      { parsedBody: request.body },
    );
  }

  async #call(
    tool: Tool,
    sent: unknown,
    request: FastifyRequest,
    reply: FastifyReply,
  ): Promise<CallToolResult> {
    try {
      const { token, ...parts } = tool.partsOf(sent);
      const call = {
        token: given(token) ?? bearerTokenIn(request),
        apiKey: apiKeyIn(request),
        ...parts,
      };
      return resultOf(
        await this.dispatcher.dispatch(tool.operation, call, RequestScope.of(request, reply)),
      );
    } catch (error) {
      return { isError: true, content: [{ type: 'text', text: reported(error, request).message }] };
    }
  }
}
