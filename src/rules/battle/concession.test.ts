import { expect, test } from '@jest/globals';
import { duel, field, refusalOf, ROLL, scoring, sealRolls } from '../../../test/support/rules.js';

const twoOnOne = () => field({ a: { side: 'north' }, b: { side: 'north' }, x: { strength: 1500 } });
const inMorale = () => sealRolls(twoOnOne(), { a: 70, b: 90, x: [80, { target: 'a' }] });

test.each(['tactics', 'valor', 'conviction', 'compassion', 'temperance', 'casualty', 'objective'])(
  'an army may concede in the %s phase, and the battle stops there',
  (phase) => {
    const battle = duel()
      .round({ a: { tactics: scoring(2) } }, phase)
      .concede('a');
    expect(battle.army('a').status).toBe('conceded');
    expect(battle.state).toMatchObject({
      phase,
      outcome: { winner: 'b', reason: 'last_standing' },
    });
    expect(battle.awaited).toEqual([]);
  },
);

test('the log shows who conceded', () => {
  expect(duel().concede('a').story.at(-2)).toBe('a conceded.');
  expect(duel().concede('a', 'gm').story.at(-2)).toBe('The game master conceded for a.');
});

test('if the battle goes on, an open attack phase is asked of everyone again', () => {
  const battle = sealRolls(twoOnOne(), { a: 40, x: [40, { target: 'a' }] }).concede('b');
  expect(battle.turn).toEqual({ moment: '1/attack', awaited: ['a', 'x'] });
});

test('morale orders stand, and are revealed if the conceder was the last awaited', () => {
  const battle = sealRolls(inMorale(), { x: ROLL.critical }).concede('b');
  expect(battle.events('morale_rolled').map(({ army }) => army)).toEqual(['x']);
  expect(battle.moment).toBe('2/attack');
});

test("a conceder's own morale order is dropped", () => {
  const battle = sealRolls(inMorale(), { b: ROLL.failure }).concede('b');
  sealRolls(battle, { x: ROLL.critical });
  expect(battle.army('b')).toMatchObject({ status: 'conceded', lostInRout: 0 });
});

test('conceding twice does nothing more', () => {
  const battle = duel().concede('a');
  const once = battle.snapshot;
  expect(battle.concede('a').snapshot).toEqual(once);
});

test('nobody concedes after the end, or after leaving another way', () => {
  expect(refusalOf(() => duel().concede('a').concede('b')).code).toBe('battle_finished');
  const battle = sealRolls(inMorale(), { b: ROLL.success, x: ROLL.critical });
  expect(refusalOf(() => battle.concede('b')).code).toBe('not_awaited');
});

test('an army that is destroyed by its losses tells nothing of who aimed at it', () => {
  const [aimedAt, spared] = ['c', 'b'].map((target) =>
    field({ a: {}, b: {}, c: {} })
      .seal('a', { target, faces: [50] })
      .patch('c', { losses: 1e8 }),
  );
  expect(aimedAt.events()).toEqual(spared.events());
});
