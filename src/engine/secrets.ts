import { hmac } from '@noble/hashes/hmac.js';
import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, randomBytes, utf8ToBytes } from '@noble/hashes/utils.js';

/** 128 bits from the system's secure source, in characters that are safe in a URL and a shell. */
export function newSecret(): string {
  return bytesToHex(randomBytes(16));
}

/** A secret like `newSecret`'s, which whoever knows `source` can make again, and nobody else. */
export function derivedSecret(source: string, purpose: string): string {
  return bytesToHex(hmac(sha256, utf8ToBytes(source), utf8ToBytes(purpose))).slice(0, 32);
}
