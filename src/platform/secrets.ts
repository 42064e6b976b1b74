import { hash, randomFillSync } from 'node:crypto';

const SECRET_BYTES = 16;

/** Asking the system costs far more than the bytes do, so it is asked for many secrets at once. */
const unused = Buffer.alloc(256 * SECRET_BYTES);
let left = 0;

/** 128 bits from the system's secure source, in characters that are safe in a URL and a shell. */
export function newSecret(): string {
  if (left === 0) left = randomFillSync(unused).length;
  left -= SECRET_BYTES;
  return unused.toString('hex', left, left + SECRET_BYTES);
}

/** What is kept of a secret. A fast hash serves, since the secrets are not chosen passwords. */
export function digest(secret: string): string {
  return hash('sha256', secret);
}
