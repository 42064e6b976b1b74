import { readdirSync, readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { describe, expect, test } from '@jest/globals';
import { eventsInForce } from '../../src/rules/battle/story.js';
import { story } from '../../web/table/chronicle/story.js';
import { mustersOf, roundsFought } from '../../web/table/chronicle/strengths.js';

describe('the built war table', () => {
  const read = (path) => readFileSync(new URL(`../../dist/public/${path}`, import.meta.url));
  const assets = readdirSync(new URL('../../dist/public/assets', import.meta.url))
    .filter((name) => !/\.(gz|br|md)$/.test(name))
    .map((name) => `assets/${name}`);

  test('has a first page under 150 KB gzipped, fonts and all', () => {
    const page = String(read('index.html'));
    const first = assets.filter((path) => !path.endsWith('.js') || page.includes(path));
    const sizes = ['index.html', ...first].map((path) => gzipSync(read(path)).length);
    expect(sizes.reduce((total, size) => total + size)).toBeLessThan(150_000);
  });

  test('loads only those files, by relative addresses', () => {
    const loaded = [...String(read('index.html')).matchAll(/(?:src|href)="([^"]+)"/g)];
    expect(loaded.length).toBeGreaterThan(0);
    const files = [...assets, 'icon.png', 'manifest.webmanifest'].map((path) => `./${path}`);
    for (const [, address] of loaded) expect(files).toContain(address);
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
  const plotted = (events, rounds) =>
    mustersOf(events, 'a', rounds).map(({ round, men }) => `${round}: ${men}`);
  const seqs = (events) => events.map(({ seq }) => seq);

  test('stands without what was undone, but for a replaced token and the note of each rewind', () => {
    expect(seqs(eventsInForce(log))).toEqual([1, 2, 4, 6, 8, 9, 10]);
  });

  test('is told without seals and tokens', () => {
    expect(seqs(story(log))).toEqual([1, 2, 6, 8, 10]);
  });

  test('is charted with a strength carried through the rounds that did not change it', () => {
    expect(plotted(log, 4)).toEqual(['0: 100', '1: 90', '2: 90', '2: 120', '3: 120', '4: 120']);
  });

  test.each([
    ['before', 2.5, ['1: 50', '2: 50', '3: 50']],
    ['after', 3.5, ['2: 50', '3: 50']],
  ])('is charted from where an army joined, %s the fighting of round 2', (_when, seq, line) => {
    const joined = { seq, type: 'army_joined', army: 'b', round: 2, strength: 50 };
    const musters = mustersOf([...log.slice(0, 3), joined], 'b', 3);
    expect(musters.map(({ round, men }) => `${round}: ${men}`)).toEqual(line);
  });

  test('is charted as far as it was fought, with reinforcements apart from losses', () => {
    const battle = { round: 3, outcome: null };
    expect(plotted(log, roundsFought(battle, log)).slice(2)).toEqual(['2: 90', '2: 120']);
    const bloodied = [...log, { seq: 11, ...loss(3, 70) }, { seq: 12, ...loss(3, 63) }];
    expect(plotted(bloodied, roundsFought(battle, bloodied)).slice(2)).toEqual([
      '2: 90',
      '2: 120',
      '3: 63',
    ]);
  });
});
