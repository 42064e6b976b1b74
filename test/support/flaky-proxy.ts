import { once } from 'node:events';
import { createServer, type IncomingMessage, request, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';

/** What the proxy does with one request. `forward` passes it on and gives the service's answer. */
type Handling = (
  response: ServerResponse,
  forward: () => Promise<IncomingMessage>,
) => void | Promise<void>;

function relayHead(answer: IncomingMessage, response: ServerResponse) {
  response.writeHead(answer.statusCode, answer.headers).flushHeaders();
}

export const pass: Handling = async (response, forward) => {
  const answer = await forward();
  relayHead(answer, response);
  answer.on('error', () => response.destroy()).pipe(response);
};

/** The service never hears of it. */
export const loseRequest: Handling = (response) => void response.destroy();

/** The service carries it out, and the caller never hears of that. */
export const loseAnswer: Handling = async (response, forward) => {
  await forward();
  response.destroy();
};

export const neverAnswer: Handling = () => {};

/** Relays an answer's first bytes. Then the connection breaks, or stays open and dead. */
export const cutAfter =
  (bytes: number, then: 'break' | 'fall silent' = 'break'): Handling =>
  async (response, forward) => {
    const answer = await forward();
    relayHead(answer, response);
    let left = bytes;
    for await (const chunk of answer) {
      await new Promise((written) => response.write(chunk.subarray(0, left), written));
      left -= chunk.length;
      if (left <= 0) break;
    }
    if (then === 'break') response.destroy();
  };

/** Answers in the service's place, as a proxy does. */
export const answerWith =
  (status: number, headers = {}): Handling =>
  (response) =>
    void response.writeHead(status, { 'content-type': 'text/html', ...headers }).end('<h1>Hi</h1>');

/** A proxy that serves the service under a path, and mishandles the requests that it is told to. */
export async function startProxy(serviceUrl: string) {
  const prefix = '/games/war';
  const plan: Handling[] = [];
  const seen: IncomingMessage[] = [];

  const server = createServer(async (incoming, response) => {
    seen.push(incoming);

    async function forward() {
      const { method, headers, url } = incoming;
      const outgoing = request(serviceUrl + url.slice(prefix.length), {
        method,
        headers,
        agent: false,
      });
      response.on('close', () => outgoing.destroy());
      incoming.pipe(outgoing).on('error', () => response.destroy());
      return (await once(outgoing, 'response'))[0];
    }

    const handle = incoming.url.startsWith(prefix) ? (plan.shift() ?? pass) : answerWith(404);
    try {
      await handle(response, forward);
    } catch {
      response.destroy();
    }
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');

  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}${prefix}`,
    /** The requests since the last plan. */
    seen,
    /** Says what becomes of the next requests. Later ones pass. */
    plan(...handlings: Handling[]) {
      plan.splice(0, Infinity, ...handlings);
      seen.length = 0;
    },
    async stop() {
      server.close().closeAllConnections();
      await once(server, 'close');
    },
  };
}
