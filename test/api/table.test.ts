import { readdirSync, readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { describe, expect, test } from '@jest/globals';
import { standing, story, strengthByRound } from '../../web/table/chronicle/story.js';

describe('the built war table', () => {
  const read = (path) => readFileSync(new URL(`../../dist/public/${path}`, import.meta.url));
  const assets = readdirSync(new URL('../../dist/public/assets', import.meta.url))
    .filter((name) => !/\.(gz|br|md)$/.test(name))
    .map((name) => `assets/${name}`);

  test('weighs under 150 KB gzipped, fonts and all', () => {
    const sizes = ['index.html', ...assets].map((path) => gzipSync(read(path)).length);
    expect(sizes.reduce((total, size) => total + size)).toBeLessThan(150_000);
  });

  test('loads only those files, by relative addresses', () => {
    const loaded = [...String(read('index.html')).matchAll(/(?:src|href)="([^"]+)"/g)];
    expect(loaded.length).toBeGreaterThan(0);
    for (const [, address] of loaded) expect(assets.map((path) => `./${path}`)).toContain(address);
  });
});

describe('a log with rewinds', () => {
  const loss = (round, strength) => ({ type: 'casualties_taken', army: 'a', round, strength });
  const log = [
    { type: 'battle_started', round: 1, armies: [{ key: 'a', strength: 100 }] },
    loss(1, 90),
    loss(2, 80),
    { type: 'token_replaced', round: 3 },
    loss(3, 70),
    { type: 'rewound', round: 3, undoesFrom: 4 },
    loss(3, 60),
    { type: 'rewound', round: 2, undoesFrom: 3 },
    { type: 'order_sealed', round: 2 },
    { type: 'army_changed', army: 'a', round: 3, strength: 120 },
  ].map((event, index) => ({ seq: index + 1, ...event }));
  const seqs = (events) => events.map(({ seq }) => seq);

  test('stands without what was undone, though a replaced token stays replaced', () => {
    expect(seqs(standing(log))).toEqual([1, 2, 4, 8, 9, 10]);
  });

  test('is told without seals and tokens', () => {
    expect(seqs(story(log))).toEqual([1, 2, 8, 10]);
  });

  test('is charted with a strength carried through the rounds that did not change it', () => {
    expect(strengthByRound(log, 'a', 4)).toEqual([100, 90, 90, 120, 120]);
  });
});
