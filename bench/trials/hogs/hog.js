import { setMaxListeners } from 'node:events';
import { request } from 'node:http';
import { times } from '../helpers.js';

/** As docs/api.md gives it. Only requests past so many at once may be told to retry. */
const MAX_WAITING = 256;

/** Reads and drops the answer, which would take a core from the service to parse. */
function fire(url, apiKey, { method, path, body, status, unread }, signal, mayBeTurnedAway) {
  const headers = { 'content-type': 'application/json', 'x-api-key': apiKey };
  return new Promise((resolve, reject) => {
    const sent = request(url + path, { method, headers, signal, agent: false }, (response) => {
      // A battle takes only so many streams.
      if (unread) signal.addEventListener('abort', resolve);
      const expected = [status, 429].includes(response.statusCode);
      response.on('close', resolve).once('data', (start) => {
        if (unread) response.pause();
        const failed = status === 200 && start.includes('{"errors":');
        if (expected && !failed) return;
        if (start.includes('Too much work is already queued') && mayBeTurnedAway()) return;
        reject(
          new Error(`${method} ${path} got ${response.statusCode}: ${start.subarray(0, 300)}`),
        );
      });
    });
    sent.on('error', (error) => (signal.aborted ? resolve() : reject(error)));
    sent.end(JSON.stringify(body));
  });
}

/** Sends a request so many times at once, and hangs up on what is left after `seconds`. */
export default async function hog({ url, apiKey, sent, count, seconds }) {
  const signal = AbortSignal.timeout(seconds * 1000);
  setMaxListeners(0, signal);
  let spare = count - MAX_WAITING;
  await Promise.all(times(count, () => fire(url, apiKey, sent, signal, () => spare-- > 0)));
}
