import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Webhook, WebhookTest } from 'warcouncil/client';
import { useTable } from '../battle/table-context.js';
import { Answered } from '../service/answered.js';
import { Button } from '../ui/button.js';
import { Confirm } from '../ui/confirm.js';
import { DiscordForm } from './discord-form.js';
import { useWebhooks } from './webhook-status.js';

interface Props {
  readonly webhook: Webhook;
  readonly trial?: WebhookTest;
  readonly onTry: () => Promise<void>;
  readonly onRemove: () => Promise<void>;
}

function tellStatus(webhook: Webhook, version: number, trial?: WebhookTest): string {
  const { status, lastError, deliveredSeq } = webhook;
  if (status === 'disabled')
    return `Stopped for good. ${lastError ?? ''} Remove it to start again.`;
  if (lastError !== null) {
    const retrying = deliveredSeq < version;
    return `${retrying ? 'Failing, and being tried again' : 'The last message did not arrive'}. ${lastError}`;
  }
  if (trial?.error) return `The greeting did not arrive. ${trial.error}`;
  return trial ? 'Connected, and the greeting arrived.' : 'Connected.';
}

function Connection({ webhook, trial, onTry, onRemove }: Props): JSX.Element {
  const { format, host, status, lastError } = webhook;
  const { version } = useTable().battle;
  return (
    <div class="stack tight">
      <div class={(lastError ?? trial?.error) ? 'notice warning' : 'notice'}>
        <b>
          {format === 'discord' ? 'A channel' : 'A program'} at {host}
        </b>
        <p role="status">{tellStatus(webhook, version, trial)}</p>
      </div>
      <div class="actions">
        {status === 'active' && <Button action={onTry}>Try it</Button>}
        <Confirm verb="Remove" question={`Remove the webhook at ${host}?`} action={onRemove}>
          It is told nothing more. To connect it again, you will need its address.
        </Confirm>
      </div>
    </div>
  );
}

export function DiscordPanel(): JSX.Element {
  const { api, command } = useTable();
  const listing = useWebhooks();
  const [trials, setTrials] = useState<Partial<Record<string, WebhookTest>>>({});
  const hasChannel = listing.value?.webhooks.some(({ format }) => format === 'discord');

  async function greet(id: string): Promise<void> {
    const trial = await api.testWebhook(id).finally(listing.retry);
    setTrials((others) => ({ ...others, [id]: trial }));
  }

  async function remove(id: string): Promise<void> {
    await command('removeWebhook', id).finally(listing.retry);
  }

  return (
    <section class="sheet stack" aria-label="Discord">
      <h2>Discord</h2>
      <p class="hint">
        A channel is told what was revealed and whose move it is, and never a sealed order.
      </p>
      {listing.value?.webhooks.length !== 0 && (
        <Answered answer={listing}>
          {({ webhooks }) =>
            webhooks.map((webhook) => (
              <Connection
                key={webhook.id}
                webhook={webhook}
                trial={trials[webhook.id]}
                onTry={() => greet(webhook.id)}
                onRemove={() => remove(webhook.id)}
              />
            ))
          }
        </Answered>
      )}
      {!hasChannel && <DiscordForm onAdded={greet} />}
    </section>
  );
}
