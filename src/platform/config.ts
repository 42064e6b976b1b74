import proxyAddr from '@fastify/proxy-addr';
import { digest } from '../rules/dice/seeded.js';
import { SettingError } from './setting-error.js';

export interface ApiKeys {
  readonly required: boolean;
  /** The name that owns this key's battles, or null if it is no key of this service. */
  ownerOf(secret: string | undefined): string | null;
}

/** Each entry is `secret` or `name:secret`. Null leaves the service open. */
function parseApiKeys(entries: readonly string[] | null): ApiKeys {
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

const LOG_LEVELS = ['trace', 'debug', 'info', 'warn', 'error', 'fatal', 'silent'];

const DAY_MS = 86_400_000;
const MAX_KEEP_DAYS = 36_500;
/** Every Discord message must have room for it. */
const MAX_PUBLIC_URL_LENGTH = 200;

const OFF = /^(off|false|no|0)$/i;
const ON = /^(on|true|yes)$/i;
/** Around a whole value, an item of a list, or what follows `name:` or `sqlite:`. */
const QUOTED = /(?:^|[,:])\s*(["']).*\1\s*(?:,|$)/;
const KEPT_QUOTES = 'has quotes in its value. Take them out: docker --env-file and cmd keep them';

export type Environment = Readonly<Record<string, string | undefined>>;

function listIn(name: string, text: string): string[] {
  const items = text
    .split(',')
    .map((item) => item.trim())
    .filter(Boolean);
  if (items.length === 0) throw new SettingError(name, 'is set but lists nothing');
  return items;
}

function wholeNumber(name: string, text: string, max: number): number {
  if (/^\d+$/.test(text) && Number(text) <= max) return Number(text);
  throw new SettingError(name, `must be a whole number from 0 to ${max}, not "${text}"`);
}

/** Whether to believe what one hop, counted from the nearest, says of the caller's address. */
type ProxyTrust = (address: string, hop: number) => boolean;

function trustedProxies(text: string): ProxyTrust | false {
  if (OFF.test(text)) return false;
  // Trusting every hop would let a caller choose its own address.
  if (ON.test(text)) return (_address, hop) => hop < 1;
  if (/^\d+$/.test(text)) return (_address, hop) => hop < Number(text);
  try {
    return proxyAddr.compile(listIn('TRUST_PROXY', text));
  } catch {
    const message = `must be off, on, a number of proxies, or their addresses and ranges, not "${text}"`;
    throw new SettingError('TRUST_PROXY', message);
  }
}

function origins(text: string): '*' | string[] {
  const items = listIn('CORS_ORIGINS', text);
  if (items.includes('*')) return '*';
  return items.map((item) => {
    // A copied address can hold characters that nobody sees.
    const origin = item.replace(/\p{Cf}|\/$/gu, '').toLowerCase();
    if (/^[a-z][a-z\d+.-]*:\/\/[^/*\s]+$/.test(origin) && URL.canParse(origin)) {
      // As a browser sends it: without a default port, and with the name in ASCII.
      const { protocol, host } = new URL(origin);
      return `${protocol}//${host}`;
    }
    const message = `must be * or origins such as https://vtt.example.com, not "${item}"`;
    throw new SettingError('CORS_ORIGINS', message);
  });
}

function logLevel(text: string): string {
  if (LOG_LEVELS.includes(text.toLowerCase())) return text.toLowerCase();
  throw new SettingError('LOG_LEVEL', `must be one of ${LOG_LEVELS.join(', ')}, not "${text}"`);
}

function isOn(name: string, text: string): boolean {
  if (OFF.test(text)) return false;
  if (ON.test(text) || text === '1') return true;
  throw new SettingError(name, `must be on or off, not "${text}"`);
}

function allowedAddresses(text: string): (address: string) => boolean {
  try {
    const isListed = proxyAddr.compile(text === '' ? [] : listIn('WEBHOOK_ALLOW', text));
    return (address) => isListed(address, 0);
  } catch {
    const message = `must be addresses or ranges such as 10.0.0.0/8, and no names, not "${text}"`;
    throw new SettingError('WEBHOOK_ALLOW', message);
  }
}

function publicUrl(text: string): string | null {
  if (text === '') return null;
  if (/^https?:\/\/[^?#]+$/i.test(text) && URL.canParse(text)) {
    const { origin, pathname } = new URL(text);
    const url = origin + pathname.replace(/\/+$/, '');
    if (url.length <= MAX_PUBLIC_URL_LENGTH) return url;
  }
  const message = `must be an address such as https://war.example.com, of up to ${MAX_PUBLIC_URL_LENGTH} characters, not "${text}"`;
  throw new SettingError('PUBLIC_URL', message);
}

function keepMs(text: string): number | null {
  if (text === '') return null;
  const days = Number(text);
  if (days > 0 && days <= MAX_KEEP_DAYS) return Math.round(days * DAY_MS);
  const message = `must be a number above 0 and up to ${MAX_KEEP_DAYS}, or unset to keep every battle, not "${text}"`;
  throw new SettingError('KEEP_DAYS', message);
}

/** The service's settings, each checked once at start. */
export class Config {
  readonly port: number;
  readonly host: string;
  readonly databaseUrl: string;
  readonly apiKeys: ApiKeys;
  readonly rateLimit: number;
  readonly trustProxy: ProxyTrust | false;
  readonly corsOrigins: '*' | string[];
  readonly logLevel: string;
  /** With no slash at its end. */
  readonly publicUrl: string | null;
  readonly webhooks: boolean;
  readonly webhookAllow: (address: string) => boolean;
  /** How long a battle is kept after its last command. Null is for good. */
  readonly keepMs: number | null;

  constructor(environment: Environment) {
    const setting = (name: string, fallback: string): string => {
      const text = environment[name]?.trim() ?? '';
      if (QUOTED.test(text)) throw new SettingError(name, KEPT_QUOTES);
      return text === '' ? fallback : text;
    };
    const apiKeys = setting('API_KEYS', '');
    this.port = wholeNumber('PORT', setting('PORT', '3000'), 65_535);
    this.host = setting('HOST', '127.0.0.1');
    this.databaseUrl = setting('DATABASE_URL', 'sqlite:data/warcouncil.db');
    this.apiKeys = parseApiKeys(apiKeys === '' ? null : listIn('API_KEYS', apiKeys));
    this.rateLimit = wholeNumber(
      'RATE_LIMIT',
      setting('RATE_LIMIT', '6000'),
      Number.MAX_SAFE_INTEGER,
    );
    this.trustProxy = trustedProxies(setting('TRUST_PROXY', 'off'));
    this.corsOrigins = origins(setting('CORS_ORIGINS', '*'));
    this.logLevel = logLevel(setting('LOG_LEVEL', 'info'));
    this.publicUrl = publicUrl(setting('PUBLIC_URL', ''));
    this.webhooks = isOn('WEBHOOKS', setting('WEBHOOKS', 'on'));
    this.webhookAllow = allowedAddresses(setting('WEBHOOK_ALLOW', ''));
    this.keepMs = keepMs(setting('KEEP_DAYS', ''));
  }
}
