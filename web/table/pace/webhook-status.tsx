import type { JSX } from 'preact';
import type { Webhook } from 'warcouncil/client';
import { useTable } from '../battle/table-context.js';
import { GM } from '../service/seats.js';
import { type Answer, useAgain, useAnswer } from '../service/use-answer.js';
import { links } from '../shell/route.js';
import { Warning } from '../ui/notices.js';

const LOOK_AGAIN_MS = 10_000;

/** A delivery that fails adds nothing to the log, so a battle's webhooks are asked for again. */
export function useWebhooks(): Answer<{ webhooks: Webhook[] }> {
  const { battle, api } = useTable();
  const listing = useAnswer(battle.version, (_client, _version, options) => api.webhooks(options));
  useAgain(listing, listing.value?.webhooks.length !== 0 && LOOK_AGAIN_MS);
  return listing;
}

export function WebhookWarning(): JSX.Element | null {
  const { id } = useTable().battle;
  const failing = useWebhooks().value?.webhooks.find(({ lastError }) => lastError !== null);
  if (!failing) return null;
  return (
    <Warning>
      The last message to {failing.host} did not arrive.{' '}
      <a href={links.battle(id, GM, 'referee')}>See why</a>.
    </Warning>
  );
}
