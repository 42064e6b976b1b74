import type { JSX } from 'preact';
import { encode } from 'uqr';
import { usePlaceOf, useTable } from '../battle/table-context.js';
import { isInCampaign } from '../campaign/campaign.js';
import { sealOf, TakeBack } from '../referee/take-back.js';
import { deliver } from '../service/deliver.js';
import { failedWith } from '../service/failure.js';
import { holdTokens, noteLinkSaved, useKeyring } from '../service/kept-battles.js';
import type { SeatCard } from '../service/seats.js';
import { useAnswer } from '../service/use-answer.js';
import { links } from '../shell/route.js';
import { Confirm } from '../ui/confirm.js';
import { Shield } from '../ui/shield.js';
import { CopyField } from './copy-field.js';

/** Dark on light in either theme, and with the margin that cameras need. */
function QrCode({ text, label }: { text: string; label: string }): JSX.Element {
  const { size, data } = encode(text, { border: 4 });
  const modules = data.flatMap((row, y) =>
    row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : '')),
  );
  return (
    <svg class="qr" viewBox={`0 0 ${size} ${size}`} role="img" aria-label={label}>
      <rect width={size} height={size} fill="#fff" />
      <path d={modules.join('')} fill="#000" shape-rendering="crispEdges" />
    </svg>
  );
}

function powersOf({ role, army }: SeatCard): string {
  if (role === 'gm') return 'Commands, changes or deletes anything. Keep it to yourself.';
  if (!army) return 'Watches, and nothing more. Share it with anyone.';
  if (role === 'hero') {
    return `A hero of ${army.name}, who does deeds and sees its sealed order. Show it to its player alone.`;
  }
  return army.doctrine === null
    ? 'Gives this army’s orders. Show it to its player alone.'
    : 'A doctrine plays this army, so nobody needs its link yet.';
}

/** The seat's token, unless this browser never held it or another has since replaced it. */
function useGoodToken({ name }: SeatCard): string | undefined {
  const table = useTable();
  const { battle, events } = table;
  const token = useKeyring(battle.id)[name];
  const replacements = events.filter(({ type }) => type === 'token_replaced').length;
  const { error, stale } = useAnswer(
    { token, replacements },
    async (client, _question, options) => {
      const doubtful = replacements > 0 || isInCampaign(table);
      if (token && doubtful) await client.battle(battle.id, token).seat(options);
    },
  );
  return !stale && failedWith(error, 'unauthenticated') ? undefined : token;
}

export function Invitation({ seat, address }: { seat: SeatCard; address: string }): JSX.Element {
  const table = useTable();
  const { battle, events, api } = table;
  const { name, title, role, army, hero } = seat;
  const place = usePlaceOf()(army?.key ?? null);
  const token = useGoodToken(seat);
  const link = token && address + links.join(battle.id, token);
  const seal = army && role === 'army' ? sealOf(table, army) : undefined;
  const replaced = events.findLast(
    (event) => event.type === 'token_replaced' && event.role === role && event.army === army?.key,
  );
  const sealedWithOldLink = seal?.by === 'army' && replaced && seal.seq < replaced.seq;

  async function replace(): Promise<void> {
    const whose = hero ? { role, hero } : { role, army: army?.key };
    // Not through the table's `command`, which would watch on with a link that may be the old one.
    const fresh = await deliver(whose, (options) => api.replaceToken(whose, options));
    if (role === 'gm') noteLinkSaved(battle.id, false);
    holdTokens(battle.id, { [name]: fresh.token });
  }

  return (
    <section class="sheet stack" aria-label={title}>
      <h2 class="with-shield">
        {army && <Shield index={place} />}
        {title}
      </h2>
      <p class="hint">{powersOf(seat)}</p>
      {link ? (
        <>
          <CopyField label={`Link for ${title}`} link={link} />
          {/* One code shows at a time, so that a player cannot scan the enemy's. */}
          <details name="qr-code" open={role === 'spectator'}>
            <summary>QR code</summary>
            <QrCode text={link} label={`QR code for ${title}`} />
          </details>
        </>
      ) : (
        <p>This link was made in another browser. Replace it to get a new one here.</p>
      )}
      {army && sealedWithOldLink && (
        <>
          <p class="notice warning">An order that was sealed with the old link may still stand.</p>
          <TakeBack army={army} />
        </>
      )}
      <Confirm
        verb="Replace the link"
        class="link"
        question={`Replace the link for ${title}?`}
        action={replace}
      >
        The old link stops working, and whoever is using it loses the seat
        {isInCampaign(table) && ' in every battle of the campaign'}.
        {role === 'army' && ' Have its player check the army’s sealed order and plan.'}
      </Confirm>
    </section>
  );
}
