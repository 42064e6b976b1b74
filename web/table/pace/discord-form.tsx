import type { JSX } from 'preact';
import type { Schemas } from 'warcouncil/client';
import { useTable } from '../battle/table-context.js';
import { type SeatCard, seatsAt } from '../service/seats.js';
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

export function DiscordForm({ onAdded }: { onAdded: (id: string) => Promise<void> }): JSX.Element {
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
