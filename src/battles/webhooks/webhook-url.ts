import { setTimeout as sleep } from 'node:timers/promises';
import { invalidInput, type Problem } from '../../engine/problem.js';
import { figure } from '../../rules/words.js';
import { type AddressGuard, ForbiddenAddress } from './address-guard.js';

const MAX_URL_LENGTH = 2000;
const LOOKUP_MS = 2000;

/** No refusal quotes the URL, which is often a secret. */
export function refuseUrl(message: string): Problem {
  return invalidInput([{ field: 'url', message }]);
}

/** A name that is not found just now may be later, so over https it is left to the deliveries. */
export async function readWebhookUrl(text: string, guard: AddressGuard): Promise<URL> {
  const url = URL.canParse(text) ? new URL(text) : null;
  if (!url || !/^https?:$/.test(url.protocol) || url.href.length > MAX_URL_LENGTH) {
    throw refuseUrl(
      `must begin with https://, and have at most ${figure(MAX_URL_LENGTH)} characters`,
    );
  }
  const found = await Promise.race([
    guard.addressesOf(url).catch((error: unknown) => {
      if (error instanceof ForbiddenAddress) throw refuseUrl(error.message);
      return null;
    }),
    sleep(LOOKUP_MS, null, { ref: false }),
  ]);
  if (!found && url.protocol === 'http:') throw refuseUrl(new ForbiddenAddress().message);
  return url;
}

/** With no version, as it is copied, Discord's URL means v6, whose waits are in milliseconds. */
export function inVersion10(text: string): URL {
  const url = new URL(text);
  url.pathname = url.pathname.replace(/^\/api(\/v\d)?\/webhooks\//, '/api/v10/webhooks/');
  return url;
}

/** The same for every spelling of the URL of one channel or thread. */
export function channelOf(text: string): string {
  const url = inVersion10(text);
  const path = url.pathname.replace(/\/$/, '');
  return [isDiscords(url) ? 'discord' : url.host, path, url.searchParams.get('thread_id')].join();
}

export function isDiscords({ hostname }: URL): boolean {
  return /(^|\.)discord(app)?\.com$/.test(hostname);
}
