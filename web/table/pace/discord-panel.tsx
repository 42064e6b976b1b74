import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Webhook, WebhookTest } from 'warcouncil/client';
import { useTable } from '../battle/table-context.js';
import { Answered } from '../service/answered.js';
import { useAction } from '../service/use-action.js';
import { useAnswer } from '../service/use-answer.js';
import { Button } from '../ui/button.js';
import { Confirm } from '../ui/confirm.js';
import { DiscordForm } from './discord-form.js';
import { useNow } from './use-now.js';

/** A delivery that fails adds nothing to the log, so the list is asked for again and again. */
const LOOK_AGAIN_SECONDS = 10;

interface Props {
  readonly webhook: Webhook;
  readonly trial?: WebhookTest;
  readonly onTry: () => Promise<void>;
  readonly onRemove: () => Promise<void>;
}

function tellStatus({ status, lastError }: Webhook, trial?: WebhookTest): string {
  if (status === 'disabled')
    return `Stopped for good. ${lastError ?? ''} Remove it to start again.`;
  if (lastError !== null) return `Failing, and being tried again. ${lastError}`;
  if (trial?.error) return `The greeting did not arrive. ${trial.error}`;
  return trial ? 'Connected, and the greeting arrived.' : 'Connected.';
}

function Connection({ webhook, trial, onTry, onRemove }: Props): JSX.Element {
  const { format, host, status, lastError } = webhook;
  const { busy, run } = useAction();
  return (
    <div class="stack tight">
      <div class={(lastError ?? trial?.error) ? 'notice warning' : 'notice'}>
        <b>
          {format === 'discord' ? 'A channel' : 'A program'} at {host}
        </b>
        <p role="status">{tellStatus(webhook, trial)}</p>
      </div>
      <div class="actions">
        {status === 'active' && (
          <Button
            busy={busy}
            onClick={() => {
              run(onTry);
            }}
          >
            Try it
          </Button>
        )}
        <Confirm verb="Remove" question={`Remove the webhook at ${host}?`} action={onRemove}>
          It is told nothing more. To connect it again, you will need its address.
        </Confirm>
      </div>
    </div>
  );
}

export function DiscordPanel(): JSX.Element {
  const { battle, api } = useTable();
  const moment = [battle.version, useNow(LOOK_AGAIN_SECONDS)];
  const listing = useAnswer(moment, (_client, _moment, options) => api.webhooks(options));
  const [trials, setTrials] = useState<Partial<Record<string, WebhookTest>>>({});
  const hasChannel = listing.value?.webhooks.some(({ format }) => format === 'discord');

  async function greet(id: string): Promise<void> {
    const trial = await api.testWebhook(id).finally(listing.retry);
    setTrials((others) => ({ ...others, [id]: trial }));
  }

  async function remove(id: string): Promise<void> {
    await api.removeWebhook(id).finally(listing.retry);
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
