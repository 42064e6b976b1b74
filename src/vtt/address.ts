import type { FastifyRequest } from 'fastify';
import type { Config } from '../platform/config.js';
import { invalidInput } from '../engine/problem.js';

const HOST = /^([\w.-]+|\[[\da-f:.]+\])(:\d+)?$/i;

/**
 * Where browsers reach the service, with no slash at the end. A caller's own headers shape only
 * the answer to that caller, so a tunnel is believed about HTTPS even without `TRUST_PROXY`.
 */
export function addressOf({ publicUrl }: Config, { headers, host }: FastifyRequest): string {
  if (publicUrl !== null) return publicUrl;
  const secure = /^https\b/i.test(String(headers['x-forwarded-proto']));
  const address = `${secure ? 'https' : 'http'}://${host}`;
  if (HOST.test(host) && URL.canParse(address)) return new URL(address).origin;
  throw invalidInput([{ field: 'Host', message: 'must be a name or an address, with any port' }]);
}
