import { once } from 'node:events';
import { get } from 'node:http';
import { text } from 'node:stream/consumers';
import { expect, test } from '@jest/globals';
import { fastify } from 'fastify';
import { limitUnreadAnswers } from './unread.js';

const ANSWER = 'x'.repeat(40 * 2 ** 20);

test('past 96 MiB of unread answers, only the oldest reader is cut off', async () => {
  const server = fastify({ forceCloseConnections: true });
  limitUnreadAnswers(server);
  server.get('/', () => ANSWER);
  const url = await server.listen({ host: '127.0.0.1', port: 0 });
  const stalled = async () => (await once(get(url, { agent: false }), 'response'))[0];
  try {
    const [oldest, ...others] = [await stalled(), await stalled(), await stalled()];

    await expect(text(oldest)).rejects.toMatchObject({ code: 'ECONNRESET' });
    for (const other of others) expect((await text(other)).length).toBe(ANSWER.length);
  } finally {
    await server.close();
  }
});
