const LOOPBACK = /^((.+\.)?localhost|127(\.\d+){3}|0\.0\.0\.0|\[::1?\])$/;
const TYPED = /^(?:(https?):\/\/)?([a-z\d.-]+|\[[a-f\d:]+\])(?::(\d+))?(\/[^#?]*)?(?:[#?].*)?$/i;

export const isLoopback = (hostname: string): boolean => LOOPBACK.test(hostname);

/**
 * This page's address as others reach it, or undefined if what was typed can be no such thing.
 * An `https` address is a tunnel's or a proxy's, and stands whole. Any other names this computer.
 */
export function addressAt(typed: string): string | undefined {
  const [, scheme, host = '', port, path = '/'] = TYPED.exec(typed.trim()) ?? [];
  const address =
    scheme?.toLowerCase() === 'https'
      ? `https://${host}:${port ?? ''}${path.replace(/\/?$/, '/')}`
      : `http://${host}:${port ?? location.port}${location.pathname}`;
  if (!URL.canParse(address)) return undefined;
  const { hostname, href } = new URL(address);
  // A browser reads a half-typed 192.168.1 as 192.168.0.1.
  return hostname === host.toLowerCase() && !isLoopback(hostname) ? href : undefined;
}
