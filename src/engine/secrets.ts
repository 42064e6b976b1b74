import { hmac } from '@noble/hashes/hmac.js';
import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, randomBytes } from '@noble/hashes/utils.js';
import { UTF8 } from '../rules/utf8.js';

const SECRET_LENGTH = 32;
/** A call to the system's source costs as much as a roll, however little it asks for. */
const SECRETS_AT_ONCE = 64;
let unused = '';

/** 128 bits from the system's secure source, in characters that are safe in a URL and a shell. */
export function newSecret(): string {
  unused ||= bytesToHex(randomBytes((SECRETS_AT_ONCE * SECRET_LENGTH) / 2));
  const secret = unused.slice(0, SECRET_LENGTH);
  unused = unused.slice(SECRET_LENGTH);
  return secret;
}

/** A secret like `newSecret`'s, which whoever knows `source` can make again, and nobody else. */
export function derivedSecret(source: string, purpose: string): string {
  const code = hmac(sha256, UTF8.encode(source), UTF8.encode(purpose));
  return bytesToHex(code).slice(0, SECRET_LENGTH);
}
