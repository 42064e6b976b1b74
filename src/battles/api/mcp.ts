import * as Sdk from '@modelcontextprotocol/server';
import type { FastifyRequest } from 'fastify';
import type { Game } from '../../engine/game.js';
import { TAGS } from '../../engine/operations/operation.js';
import type { Call } from '../../engine/rest/call.js';
import { VERSION } from '../../platform/package.js';
import { reported } from '../../platform/problem.filter.js';
import { toolsOf } from './mcp-tools.js';
import type { ServiceOperation } from './dispatcher.js';

const instructions =
  'Creating a battle answers with a token for each seat: keep them. Its `awaiting` says which ' +
  'armies owe an order for its `round` and `phase`, and within what bounds. Give each with ' +
  "submitOrder and that army's token, until `status` is finished. Each of `awaitingHeroes` " +
  'owes markReady. While `awaitsGameMaster`, the gm token owes ruleOnDeed or markReady.';

/** An operation reads its own input, and is kinder to it than a schema. */
const UNCHECKED: Sdk.jsonSchemaValidator = {
  getValidator: () => (data) => ({ valid: true, data: data as never, errorMessage: undefined }),
};

type Dispatch = (operation: ServiceOperation, call: Call) => Promise<unknown>;
export type McpEdge = (request: FastifyRequest, dispatch: Dispatch) => Promise<Response>;

function resultOf({ tag }: ServiceOperation, answer: unknown): Sdk.CallToolResult {
  const json = JSON.stringify(answer);
  const structuredContent = JSON.parse(json) as { summary?: string; battle?: { summary: string } };
  const { battle, summary = battle?.summary } = structuredContent;
  // Many agents are shown only the text, and only a roll's summary tells all that they need.
  const texts = tag === TAGS.rolls ? [summary] : [summary, json];
  const content = texts.flatMap((text) => (text ? { type: 'text' as const, text } : []));
  return { content, structuredContent };
}

/** It answers each message with a server of its own, so that nothing is kept between them. */
export function mcpEdge(operations: readonly ServiceOperation[], games: readonly Game[]): McpEdge {
  const tools = toolsOf(operations, games);
  return (request, dispatch) => {
    const options = { instructions, capabilities: { tools: { listChanged: false } } };
    const server = new Sdk.McpServer({ name: 'warcouncil', version: VERSION }, options);
    for (const { operation, schema, callOf } of tools) {
      const config = {
        description: `${operation.summary}. ${operation.description}`,
        inputSchema: Sdk.fromJsonSchema(schema, UNCHECKED),
        annotations: { readOnlyHint: operation.route.startsWith('GET') },
      };
      server.registerTool(operation.name, config, async (sent) => {
        try {
          return resultOf(operation, await dispatch(operation, callOf(sent, request)));
        } catch (error) {
          const { message: text } = reported(error, request);
          return { isError: true, content: [{ type: 'text', text }] };
        }
      });
    }
    const headers = request.headers as Record<string, string>;
    const message = new Request('http://warcouncil/mcp', { method: 'POST', headers });
    const handler = Sdk.createMcpHandler(() => server, { maxSubscriptions: 0 });
    return handler.fetch(message, { parsedBody: request.body });
  };
}
