import { once } from 'node:events';
import { createServer } from 'node:http';
import { text } from 'node:stream/consumers';
import { afterAll } from '@jest/globals';

/** Lets a service call the receivers of its tests. */
export const ALLOW_LOOPBACK = { WEBHOOK_ALLOW: '127.0.0.1' };

const servers = [];
afterAll(() => {
  for (const server of servers) server.close().closeAllConnections();
});

/**
 * A server on loopback that keeps each request. `answer(response, request)` may be replaced at any
 * time, and hangs by doing nothing.
 */
export async function newReceiver(answer = (response) => response.end()) {
  const receiver = { answer, requests: [], connections: 0 };
  const server = createServer(async (incoming, response) => {
    const { url, headers } = incoming;
    const body = await text(incoming);
    const request = { url, headers, body, json: JSON.parse(body), at: Date.now() };
    receiver.requests.push(request);
    receiver.answer(response, request);
  });
  server.on('connection', () => receiver.connections++);
  servers.push(server);
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const { port } = server.address();
  return Object.assign(receiver, { port, url: `http://127.0.0.1:${port}/the-secret-path` });
}

export const answering = (status, headers) => (response) =>
  response.writeHead(status, headers).end();

/** Adds a webhook, and gives the answer with ways to look at it. */
export async function addWebhook(table, setup) {
  const { body } = await table.referee('POST', '/webhooks', setup).expect(201);
  const path = `/webhooks/${body.id}`;
  const view = async () =>
    (await table.read('/webhooks', 'gm')).webhooks.find(({ id }) => id === body.id);
  return {
    ...body,
    path,
    view,
    test: async () => (await table.referee('POST', `${path}/test`).expect(200)).body,
    isUpToDate: async () => (await view()).deliveredSeq === (await table.read()).version,
  };
}
