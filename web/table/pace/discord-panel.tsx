import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Schemas, Webhook, WebhookTest } from 'warcouncil/client';
import { useTable } from '../battle/table-context.js';
import { type SeatCard, seatsAt } from '../service/seats.js';
import { Shared, useBound } from '../service/stored.js';
import { Answered } from '../service/use-answer.js';
import { useDraft } from '../service/use-draft.js';
import { binder } from '../ui/bind.js';
import { Button } from '../ui/button.js';
import { Confirm } from '../ui/confirm.js';
import { TextField } from '../ui/fields.js';
import { Form } from '../ui/form.js';
import { useWebhooks } from './webhook-status.js';

type Typed = Partial<Record<string, string | null>>;

const ADDRESS_LENGTH = 2000;
const WHERE = 'In Discord: Edit Channel, Integrations, Webhooks, Copy Webhook URL.';

/** By battle. Whoever has one can post to the channel, so it lasts only as long as the page. */
const addresses = new Shared<Typed>({});

/** A webhook outlasts its battle, so it may mention heroes whom only a sequel will await. */
const isPlayed = ({ role, army }: SeatCard): boolean =>
  role === 'army' ? army?.doctrine === null : role !== 'spectator';

function mentionOf(seat: SeatCard, typed?: string | null): Schemas['MentionInput'][] {
  const { title, army, hero } = seat;
  const whose = hero ? { hero } : army ? { army: army.key } : { role: 'gm' as const };
  if (!typed) return [];
  const userId = /^(?:<@!?)?(\d{1,20})>?$/.exec(typed.trim())?.[1];
  if (userId) return [{ ...whose, userId }];
  throw new Error(`The user ID for ${title} must be digits. A Discord name will not do.`);
}

function DiscordForm({ onAdded }: { onAdded: (id: string) => Promise<void> }): JSX.Element {
  const { battle, command } = useTable();
  const players = seatsAt(battle.armies).filter(isPlayed);
  const address = binder(useBound(addresses))(battle.id);
  const userIds = useDraft<Typed>(`${battle.id}/mentions`, {});

  async function connect(): Promise<void> {
    const url = address.value?.trim() ?? '';
    if (!url.includes('/webhooks/')) throw new Error(`That is not a webhook’s address. ${WHERE}`);
    const mentions = players.flatMap((seat) => mentionOf(seat, userIds.value[seat.name]));
    const { id } = await command('addWebhook', { url, format: 'discord', mentions });
    address.onChange(null);
    await onAdded(id);
  }

  return (
    <Form label="Connect a channel" onSubmit={connect}>
      <TextField
        label="Webhook address"
        hint={`${WHERE} It is never shown again.`}
        placeholder="https://discord.com/api/webhooks/…"
        required
        maxLength={ADDRESS_LENGTH}
        {...address}
      />
      <details>
        <summary>Mention players on their turn</summary>
        <div class="stack tight">
          <p class="hint">In Discord: turn on Developer Mode, then Copy User ID on the player.</p>
          {players.map(({ name, title }) => (
            <TextField key={name} label={`User ID for ${title}`} {...binder(userIds)(name)} />
          ))}
        </div>
      </details>
      <Button type="submit">Connect and try it</Button>
    </Form>
  );
}

interface ConnectionProps {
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

function Connection({ webhook, trial, onTry, onRemove }: ConnectionProps): JSX.Element {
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
