import type { LookupAddress } from 'node:dns';
import { lookup } from 'node:dns/promises';
import { isIP, type LookupFunction } from 'node:net';
import { callbackify } from 'node:util';
import ipaddr from 'ipaddr.js';

/** Outside it lie old ways of writing an IPv4 address, which ipaddr.js takes for unicast. */
const GLOBAL_IPV6 = ipaddr.IPv6.parseCIDR('2000::/3');

type Resolve = (name: string) => Promise<LookupAddress[]>;

/** Its message continues a sentence about a URL, and names neither the URL nor its addresses. */
export class ForbiddenAddress extends Error {
  constructor() {
    super('must be https to a public address, unless the host lists the address in WEBHOOK_ALLOW');
  }
}

export function isPublic(text: string): boolean {
  const address = ipaddr.parse(text);
  return address.range() === 'unicast' && (address.kind() === 'ipv4' || address.match(GLOBAL_IPV6));
}

/** A URL has an IPv6 address in brackets. */
const hostOf = ({ hostname }: URL): string => hostname.replace(/^\[|\]$/g, '');

/** Keeps webhooks from reaching into the network that the service stands in. */
export class AddressGuard {
  constructor(
    private readonly isAllowed: (address: string) => boolean,
    private readonly resolve: Resolve = (name) => lookup(name, { all: true }),
  ) {}

  /** Refuses a URL that leads, just now, to any address that it may not. */
  async addressesOf(url: URL): Promise<LookupAddress[]> {
    const host = hostOf(url);
    const family = isIP(host);
    const addresses = family ? [{ address: host, family }] : await this.resolve(host);
    const mayReach = ({ address }: LookupAddress): boolean =>
      this.isAllowed(address) || (url.protocol === 'https:' && isPublic(address));
    if (addresses.every(mayReach)) return addresses;
    throw new ForbiddenAddress();
  }

  /**
   * The options under which a request connects only to addresses that were checked for that very
   * connection. Node looks up no URL that holds an address, so that is checked here.
   */
  async connectionTo(url: URL): Promise<{ lookup: LookupFunction; autoSelectFamily: true }> {
    if (isIP(hostOf(url))) await this.addressesOf(url);
    return {
      // With it, Node asks for all of a name's addresses.
      autoSelectFamily: true,
      lookup: callbackify((_name: string, _options: unknown) => this.addressesOf(url)),
    };
  }
}
