import { describe, expect, test } from '@jest/globals';
import { Config } from '../../platform/config.js';
import { AddressGuard, ForbiddenAddress, isPublic } from './address-guard.js';

// Nothing here opens a socket, and every name is looked up in this table.
const PUBLIC = '11.22.33.44';
const NAMES = { 'out.test': [PUBLIC], 'in.test': ['10.1.2.3'], 'both.test': [PUBLIC, '10.1.2.3'] };

async function mayReach(url, allowed = '') {
  const { webhookAllow } = new Config({ WEBHOOK_ALLOW: allowed });
  const resolve = async (name) => NAMES[name].map((address) => ({ address, family: 4 }));
  return new AddressGuard(webhookAllow, resolve).addressesOf(new URL(url)).then(
    () => true,
    (error) => (error instanceof ForbiddenAddress ? false : Promise.reject(error)),
  );
}

test.each([PUBLIC, '172.32.0.1', '100.128.0.1', '2a00::1'])('%s is public', (address) => {
  expect(isPublic(address)).toBe(true);
});

test.each([
  ...['0.0.0.0', '127.9.9.9', '10.0.0.1', '172.31.0.1', '192.168.0.1', '169.254.0.1'],
  ...['100.64.0.1', '198.18.0.1', '224.0.0.1', '255.255.255.255'],
  ...['::', '::1', 'fe80::1', 'fd00::1', 'fec0::1', 'ff02::1', '2001:db8::1'],
  ...['::ffff:10.0.0.1', '::a00:1', '64:ff9b::a00:1', '2002:a00:1::', '2001::a00:1'],
])('%s is not', (address) => {
  expect(isPublic(address)).toBe(false);
});

describe('a URL may be reached', () => {
  test.each([
    [true, 'https://out.test/hook', ''],
    [true, `https://${PUBLIC}:8443/`, ''],
    [true, 'https://[2a00::1]/', ''],
    [false, 'http://out.test/', ''],
    [false, 'https://in.test/', ''],
    [false, 'https://both.test/', ''],
    [false, 'https://out.test@in.test/', ''],
    [false, 'https://2130706433/', ''],
    [false, 'https://0x7f.1/', ''],
    [false, 'https://[::ffff:127.0.0.1]/', ''],
    [true, 'http://in.test/', '10.0.0.0/8'],
    [true, 'https://both.test/', '::1, 10.1.2.3'],
    [true, 'http://[::1]/', '::1, 10.1.2.3'],
    [false, 'http://both.test/', '10.0.0.0/8'],
    [false, 'http://out.test/', '10.0.0.0/8'],
    [false, 'https://127.0.0.2/', '127.0.0.1'],
  ])('%s: %s, with "%s" allowed', async (expected, url, allowed) => {
    expect(await mayReach(url, allowed)).toBe(expected);
  });
});
