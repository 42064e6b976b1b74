import assert from 'node:assert/strict';
import { once } from 'node:events';
import { createServer } from 'node:http';
import { text } from 'node:stream/consumers';
import { Webhook } from 'standardwebhooks';
import { send } from '../../support/http.js';
import { total, until } from '../helpers.js';

/** Lets a service call a `Receiver`. */
export const ALLOW_LOOPBACK = { WEBHOOK_ALLOW: '127.0.0.1' };

const gist = ({ seq, at, summary }) => ({ seq, at, summary });

/** What one battle's webhook has been sent. A gap, or any repeat but of the last letter, is a fault. */
class Inbox {
  events = [];
  /** By `seq`. */
  arrivals = [];
  repeats = 0;
  #lastId;

  constructor(secret, after) {
    this.signer = new Webhook(secret);
    this.after = after;
  }

  get seq() {
    return this.after + this.events.length;
  }

  take(body, headers) {
    const { events } = this.signer.verify(body, headers).data;
    if (headers['webhook-id'] === this.#lastId) {
      this.repeats++;
      return;
    }
    this.#lastId = headers['webhook-id'];
    for (const event of events) {
      assert.equal(event.seq, this.seq + 1, 'A webhook was sent an event out of order');
      this.events.push(gist(event));
      this.arrivals[event.seq] = performance.now();
    }
  }
}

/** A server on loopback that takes the webhooks of many battles. */
export class Receiver {
  /** By the battle's path. */
  inboxes = new Map();
  /** Says how to answer for a battle. By doing nothing, it hangs. */
  answer = (response) => response.end();

  #server = createServer(async (request, response) => {
    // A sender that is killed leaves its letter unfinished.
    const body = await text(request).catch(() => null);
    if (body === null) return;
    this.inboxes.get(request.url).take(body, request.headers);
    this.answer(response, request.url);
  });

  static async start() {
    const receiver = new Receiver();
    await once(receiver.#server.listen(0, '127.0.0.1'), 'listening');
    return receiver;
  }

  get repeats() {
    return total([...this.inboxes.values()], ({ repeats }) => repeats);
  }

  get eventCount() {
    return total([...this.inboxes.values()], ({ events }) => events.length);
  }

  /** Adds a webhook to a battle at rest, and resolves to the reply. It is safe to repeat. */
  async hook(url, { path, tokens, battle }) {
    const body = { url: `http://127.0.0.1:${this.#server.address().port}${path}` };
    const reply = await send('POST', `${url}${path}/webhooks`, {
      body,
      token: tokens.gm,
      key: 'hook',
    });
    if (reply.status === 201) this.inboxes.set(path, new Inbox(reply.body.secret, battle.version));
    return reply;
  }

  /** Waits for a battle's whole log to arrive, just as it is. */
  async audit({ path }, log) {
    const inbox = this.inboxes.get(path);
    await until(() => inbox.seq >= log.length, `the webhook of ${path} to catch up`);
    assert.deepEqual(
      inbox.events,
      log.slice(inbox.after).map(gist),
      'A webhook differs from the log',
    );
  }

  stop() {
    this.#server.close().closeAllConnections();
  }
}
