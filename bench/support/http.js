import { Agent, request } from 'node:http';
import { text } from 'node:stream/consumers';

/** The timeout fails a request that hangs, and closes an idle connection before the service does. */
const agent = new Agent({ keepAlive: true, timeout: 60_000 });

/**
 * One request, resolving to `{ status, headers, body }` whatever the status. It is not `fetch`,
 * whose cost in CPU would crowd the service that it measures.
 */
export async function send(method, url, { body, token, key, apiKey } = {}) {
  const headers = {};
  if (body !== undefined) headers['content-type'] = 'application/json';
  if (token) headers.authorization = `Bearer ${token}`;
  if (apiKey) headers['x-api-key'] = apiKey;
  if (key) headers['idempotency-key'] = key;

  const response = await new Promise((resolve, reject) => {
    const sent = request(url, { method, headers, agent }, resolve).on('error', reject);
    sent.on('timeout', () => sent.destroy(new Error(`No answer to ${method} ${url}`)));
    sent.end(JSON.stringify(body));
  });
  const reply = await text(response);
  return {
    status: response.statusCode,
    headers: response.headers,
    body: reply === '' ? null : JSON.parse(reply),
  };
}
