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

export function isDiscords({ hostname }: URL): boolean {
  return /(^|\.)discord(app)?\.com$/.test(hostname);
}
