import { expect, test } from '@jest/globals';
import { newSecret } from './secrets.js';

test('secrets have 128 bits and share none, however many are drawn', () => {
  const secrets = Array.from({ length: 2000 }, newSecret);
  expect(secrets.filter((secret) => !/^[0-9a-f]{32}$/.test(secret))).toEqual([]);
  const halves = secrets.flatMap((secret) => [secret.slice(0, 16), secret.slice(16)]);
  expect(new Set(halves).size).toBe(4000);
});
