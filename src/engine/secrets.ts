import { createHmac, hash, randomBytes } from 'node:crypto';

/** 128 bits from the system's secure source, in characters that are safe in a URL and a shell. */
export function newSecret(): string {
  return randomBytes(16).toString('hex');
}

/** A secret like `newSecret`'s, which whoever knows `source` can make again, and nobody else. */
export function derivedSecret(source: string, purpose: string): string {
  return createHmac('sha256', source).update(purpose).digest('hex').slice(0, 32);
}

/** What is kept of a secret. A fast hash serves, since the secrets are not chosen passwords. */
export function digest(secret: string): string {
  return hash('sha256', secret);
}
