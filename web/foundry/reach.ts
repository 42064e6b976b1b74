import { isLoopback } from '../table/invite/address.js';

const PATIENCE_MS = 8000;

const REINSTALL = 'then install the module again from that address.';

/** Why a page cannot reach the service, and the cure. `answers` is true if it does, but unreadably. */
export function cureFor(service: URL, page: URL, answers: boolean): string {
  const at = `Warcouncil at ${service.href}`;
  if (answers) {
    return `${at} does not admit this Foundry. Its host must add ${page.origin} to CORS_ORIGINS.`;
  }
  const isLocal = isLoopback(service.hostname);
  if (isLocal && !isLoopback(page.hostname)) {
    return `${at} can be reached only on the computer that runs it. Start it with --host 0.0.0.0 at an address that every player can reach, ${REINSTALL}`;
  }
  if (page.protocol === 'https:' && service.protocol === 'http:' && !isLocal) {
    return `Foundry is on HTTPS, so browsers refuse ${at} on plain HTTP. Serve it over HTTPS and set PUBLIC_URL, ${REINSTALL}`;
  }
  return `${at} cannot be reached. Start it, or if it has moved, set PUBLIC_URL, ${REINSTALL}`;
}

/** Throws the cure if this browser cannot speak with the service. */
export async function checkReach(service: string): Promise<void> {
  const ask = (mode: RequestMode): Promise<Response | undefined> =>
    fetch(`${service}health/live`, { mode, signal: AbortSignal.timeout(PATIENCE_MS) }).catch(
      () => undefined,
    );
  const reply = await ask('cors');
  if (reply?.ok) return;
  const answers = !reply && (await ask('no-cors')) !== undefined;
  throw new Error(cureFor(new URL(service), new URL(location.href), answers));
}
