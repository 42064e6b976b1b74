import { randomBytes, randomUUID } from 'node:crypto';
import { Webhook as Signer } from 'standardwebhooks';
import type { Webhook } from '../../storage/webhook-store.js';
import type { Delivery } from './sender.js';
import type { Format, Backlog } from './receipt.js';

export function newSigningSecret(): string {
  return `whsec_${randomBytes(24).toString('base64')}`;
}

function signed({ url, secret }: Webhook, id: string, type: string, data: Backlog): Delivery {
  const now = new Date();
  const timestamp = data.events.at(-1)?.at ?? now.toISOString();
  const body = JSON.stringify({ type, timestamp, data });
  const headers = {
    'webhook-id': id,
    'webhook-timestamp': String(Math.floor(now.getTime() / 1000)),
    'webhook-signature': new Signer(secret).sign(id, now, body),
  };
  return { url: new URL(url), headers, body: Buffer.from(body) };
}

/** JSON for a program, signed as Standard Webhooks says. */
export const standardFormat: Format = {
  gone: [410],

  // A retry has the same events under the same id, so a receiver can tell a repeat by its id.
  dispatch(webhook, backlog) {
    const events = backlog.events.filter(({ seq }) => seq <= webhook.sendingSeq);
    const deliveredSeq = events.at(-1)?.seq ?? webhook.deliveredSeq;
    const id = `${webhook.id}_${deliveredSeq}`;
    const data = { battle: backlog.battle, events };
    return {
      delivery: events.length > 0 ? signed(webhook, id, 'battle.events', data) : null,
      progress: { deliveredSeq, calls: webhook.calls },
    };
  },

  greeting: (webhook, battle) =>
    signed(webhook, randomUUID(), 'webhook.test', { battle, events: [] }),
};
