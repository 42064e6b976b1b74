import type { JSX } from 'preact';
import type { Schemas } from 'warcouncil/client';
import { useTable } from '../battle/table-context.js';
import { type Army, playersOf } from '../service/shapes.js';
import { Shared, useBound } from '../service/stored.js';
import { useDraft } from '../service/use-draft.js';
import { binder } from '../ui/bind.js';
import { Button } from '../ui/button.js';
import { TextField } from '../ui/fields.js';
import { Form } from '../ui/form.js';

type Typed = Partial<Record<string, string | null>>;

const ADDRESS_LENGTH = 2000;
const WHERE = 'In Discord: Edit Channel, Integrations, Webhooks, Copy Webhook URL.';

/** By battle. Whoever has one can post to the channel, so it lasts only as long as the page. */
const addresses = new Shared<Typed>({});

function mentionOf({ key, name }: Army, typed?: string | null): Schemas['MentionInput'][] {
  if (!typed) return [];
  const userId = /^(?:<@!?)?(\d{1,20})>?$/.exec(typed.trim())?.[1];
  if (userId) return [{ army: key, userId }];
  throw new Error(`The user ID for ${name} must be digits. A Discord name will not do.`);
}

export function DiscordForm({ onAdded }: { onAdded: (id: string) => Promise<void> }): JSX.Element {
  const { battle, command } = useTable();
  const players = playersOf(battle);
  const address = binder(useBound(addresses))(battle.id);
  const userIds = useDraft<Typed>(`${battle.id}/mentions`, {});

  async function connect(): Promise<void> {
    const url = address.value?.trim() ?? '';
    if (!url.includes('/webhooks/')) throw new Error(`That is not a webhook’s address. ${WHERE}`);
    const mentions = players.flatMap((army) => mentionOf(army, userIds.value[army.key]));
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
          {players.map(({ key, name }) => (
            <TextField key={key} label={`User ID for ${name}`} {...binder(userIds)(key)} />
          ))}
        </div>
      </details>
      <Button type="submit">Connect and try it</Button>
    </Form>
  );
}
