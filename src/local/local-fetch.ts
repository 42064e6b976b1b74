import type { Fetch } from '../client/exchange.js';
import { bytesIn } from '../engine/changes.js';
import type { Follower } from '../engine/feed/feed.js';
import type { Host } from '../engine/host/host.js';
import { MAX_BODY_BYTES } from '../engine/limits.js';
import type { BattleSetup } from '../engine/new-battle.js';
import { operationsOf } from '../engine/operations/all.js';
import { EVENT_STREAM, type Operation } from '../engine/operations/operation.js';
import { invalidInput, type Problem, toProblem } from '../engine/problem.js';
import { callOf, type RestRequest } from '../engine/rest/call.js';
import {
  bodyTooLarge,
  frameOf,
  HEARTBEAT,
  noSuchRoute,
  problemReply,
  type Reply,
  replyOf,
} from '../engine/rest/reply.js';
import { GAMES } from '../games/games.js';
import { ROLL_BATCH } from '../rolls/batch/batch.js';

export type Routed = Pick<Operation, 'route' | 'perform' | 'mediaType' | 'tagged' | 'location'>;

function needsHost(field: string): Problem {
  return invalidInput([{ field, message: 'cannot be had without a server: use a hosted service' }]);
}

function refused(route: Operation['route'], field: string): Routed {
  return { route, perform: () => Promise.reject(needsHost(field)) };
}

/** Whatever creates a battle takes a setup, which may bring a turn limit. */
function withNoClock(operation: Operation): Routed {
  if (operation.name === 'setTurnLimit') return refused(operation.route, 'turnLimit');
  if (!operation.location) return operation;
  return {
    ...operation,
    perform(request, host) {
      if ((Object(request.body) as BattleSetup).turnLimit) throw needsHost('turnLimit');
      return operation.perform(request, host);
    },
  };
}

/** The routes of a host that runs only while it is called, and so keeps no clock and sends nothing. */
function unhosted(operations: readonly Operation[]): Routed[] {
  return [
    ...operations.filter((each) => !each.graphqlOnly).map(withNoClock),
    refused('GET /v1/battles/{id}/webhooks', 'webhooks'),
    refused('POST /v1/battles/{id}/webhooks', 'webhooks'),
    refused('POST /v1/battles/{id}/webhooks/{webhook}/test', 'webhooks'),
    refused('DELETE /v1/battles/{id}/webhooks/{webhook}', 'webhooks'),
    refused('GET /metrics', 'metrics'),
    { route: 'GET /health/{check}', perform: () => ({ status: 'ok' }) },
  ];
}

const ROUTES = unhosted([...operationsOf(GAMES), ROLL_BATCH]).map((operation) => ({
  operation,
  pattern: new RegExp(`^${operation.route.replace(/\{(\w+)\}/g, '(?<$1>[^/]*)')}$`),
}));

async function routed(request: Request): Promise<[Routed, RestRequest]> {
  const { pathname, searchParams } = new URL(request.url);
  const line = `${request.method} ${pathname}`;
  const route = ROUTES.find(({ pattern }) => pattern.test(line));
  if (!route) throw noSuchRoute();
  const text = await request.text();
  if (bytesIn(text) > MAX_BODY_BYTES) throw bodyTooLarge();
  const params = Object.entries(route.pattern.exec(line)?.groups ?? {});
  return [
    route.operation,
    {
      headers: Object.fromEntries(request.headers),
      params: Object.fromEntries(params.map(([name, part]) => [name, decodeURIComponent(part)])),
      query: Object.fromEntries(searchParams),
      body: text ? JSON.parse(text) : undefined,
    },
  ];
}

function streamOf(follower: Follower, signal: AbortSignal): Response {
  const encoder = new TextEncoder();
  signal.addEventListener('abort', follower.end.bind(follower));
  if (signal.aborted) follower.end();
  const body = new ReadableStream<Uint8Array>({
    start(stream) {
      stream.enqueue(encoder.encode(HEARTBEAT));
    },
    async pull(stream) {
      const { value } = await follower.next();
      signal.throwIfAborted();
      if (value) stream.enqueue(encoder.encode(frameOf(value)));
      else stream.close();
    },
  });
  return new Response(body, { headers: { 'content-type': EVENT_STREAM } });
}

async function responseOf({ body, ...init }: Reply): Promise<Response> {
  if (typeof body !== 'object') return new Response(body, init);
  let text = '';
  for await (const piece of body) text += piece;
  return new Response(text, init);
}

/** Answers a client's requests as the service would, with no network. */
export function localFetch(hostFor: (signal: AbortSignal) => Host): Fetch {
  const answer: Fetch = async (sent, { signal }) => {
    try {
      const [operation, request] = await routed(sent);
      const call = { ...callOf(operation, request), owner: null };
      const result = await operation.perform(call, hostFor(signal));
      if (operation.mediaType === EVENT_STREAM) return streamOf(result as Follower, signal);
      return await responseOf(replyOf(operation, request, result));
    } catch (error) {
      signal.throwIfAborted();
      const problem = toProblem(error);
      if (problem.cause !== undefined) console.error(problem.cause);
      return responseOf(problemReply(problem));
    }
  };
  // A store's call cannot be cut short, but a caller that aborts need not wait for it.
  return (sent, init) =>
    new Promise((resolve, reject) => {
      init.signal.addEventListener('abort', reject);
      answer(sent, init).then(resolve, reject);
    });
}
