import { digest } from '../rules/dice/seeded.js';
import { SettingError } from './setting-error.js';

export interface ApiKeys {
  readonly required: boolean;
  /** The name that owns this key's battles, or null if it is no key of this service. */
  ownerOf(secret: string | undefined): string | null;
}

/** Each entry is `secret` or `name:secret`. Null leaves the service open. */
export function parseApiKeys(entries: readonly string[] | null): ApiKeys {
  // Looking up a digest takes the same time however much of a guess is right.
  const owners = new Map<string, string>();
  entries?.forEach((entry, index) => {
    const [, name, secret] = /^(?:([^:]+?)\s*:\s*)?([!-9;-~][!-~]*)$/.exec(entry) ?? [];
    if (secret === undefined || (name === undefined && secret.includes(':'))) {
      const message = `entry ${index + 1} must be "secret" or "name:secret", with a secret of ASCII and no spaces`;
      throw new SettingError('API_KEYS', message);
    }
    const key = digest(secret);
    if (owners.has(key)) throw new SettingError('API_KEYS', `entry ${index + 1} repeats a secret`);
    owners.set(key, name ?? `sha256:${key}`);
  });

  return {
    required: entries !== null,
    ownerOf: (secret) => (secret === undefined ? null : (owners.get(digest(secret)) ?? null)),
  };
}
