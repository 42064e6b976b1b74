import type pg from 'pg';

const BINDINGS = ['disable', 'prefer', 'require'];
/** pg takes each of these for verify-full, unless it is told to read them as psql does. */
const PARTIAL_CHECKS = ['prefer', 'require', 'verify-ca'];

type UrlParameters = Partial<Record<string, string>>;

/** Whether the certificate must be checked in full, whatever `sslmode` says. */
function needsFullCheck({ sslmode, sslrootcert, channel_binding }: UrlParameters): boolean {
  if (sslrootcert === 'system') return true;
  // Anyone can get a certificate from a public authority, so only a private one can stand alone.
  if (sslmode === 'verify-ca') return !sslrootcert;
  // pg binds only if the server offers to, and an impostor would not. So the certificate is the proof.
  return channel_binding === 'require' && !(sslmode === 'require' && sslrootcert);
}

/** What pg needs in order to check a server as strictly as psql would with this URL. */
export function readPostgresUrl(url: string): pg.ClientConfig {
  const parameters: UrlParameters = Object.fromEntries(new URLSearchParams(/\?.*/.exec(url)?.[0]));
  const { sslmode = '', sslrootcert, channel_binding: binding = 'disable' } = parameters;
  if (!BINDINGS.includes(binding)) {
    throw new Error(`channel_binding must be one of ${BINDINGS.join(', ')}, not "${binding}"`);
  }

  // Of a repeated parameter pg takes the last, so the rest of the URL stays as it was written.
  const parts = [url];
  if (sslrootcert === 'system') parts.push('sslrootcert=');
  if (needsFullCheck(parameters)) parts.push('sslmode=verify-full');
  else if (PARTIAL_CHECKS.includes(sslmode)) parts.push('uselibpqcompat=true');
  return { connectionString: parts.join('&'), enableChannelBinding: binding !== 'disable' };
}
