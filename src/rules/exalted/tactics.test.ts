import { describe, expect, test } from '@jest/globals';
import { duel, refusalOf, repeat, scoring } from '../../../test/support/rules.js';

const virtues = { valor: 3, conviction: 2, compassion: 1, temperance: 2 };
const channelling = (channel, successes) => ({
  channel,
  ...scoring(successes, 6 + virtues[channel]),
});

/** How many dice the table is asked to roll for an order. */
const diceFor = (battle, order = {}) => refusalOf(() => battle.seal('a', order)).needs.count;

describe('the tactics roll', () => {
  test.each([
    ['Intelligence + Lore', { commander: { intelligence: 4, lore: 1 } }, {}, 5],
    ["the army's standing bonus", { bonusDice: 2 }, {}, 8],
    ["the order's bonus", { bonusDice: 2 }, { bonusDice: 3 }, 11],
    ['a penalty', { bonusDice: -2 }, { bonusDice: -1 }, 3],
    ["a channelled Virtue's dots", { commander: { virtues } }, { channel: 'valor' }, 9],
    ['every term before the floor', { bonusDice: -8 }, { bonusDice: 3 }, 1],
  ])('counts %s', (_name, a, order, dice) => {
    expect(diceFor(duel({ a }), order)).toBe(dice);
  });

  test('is never of under zero dice, and then needs no faces', () => {
    const battle = duel({ a: { bonusDice: -20 } });
    expect(battle.bounds('a')).toEqual({ diceToRoll: 0 });
    battle.round({ a: { tactics: { bonusSuccesses: 2 } } }, 'valor');
    expect(battle.army('a')).toMatchObject({ successes: 2, unallocated: 2 });
  });

  test('adds bonus successes to those rolled', () => {
    const battle = duel().round({ a: { tactics: { ...scoring(3), bonusSuccesses: 2 } } }, 'valor');
    expect(battle.army('a').successes).toBe(5);
  });

  test('reports a botch, which changes nothing', () => {
    const botched = duel().round({ a: { tactics: { faces: repeat(6, 1) } } });
    expect(botched.last('tactics_rolled', 'a').roll.botch).toBe(true);
    expect(botched.state).toEqual(duel().round().state);
  });
});

describe('sizeBonus', () => {
  test.each([
    ['none by default', undefined, 4000, 0],
    ['just short of 2:1', 'die_per_doubling', 1999, 0],
    ['2:1', 'die_per_doubling', 2000, 1],
    ['just short of 4:1', 'die_per_doubling', 3999, 1],
    ['4:1', 'die_per_doubling', 4000, 2],
    ['ten at most', 'die_per_doubling', 100_000_000, 10],
  ])('%s', (_name, sizeBonus, strength, extra) => {
    const houseRules = sizeBonus && { sizeBonus };
    const battle = duel({ a: { strength }, b: { strength: 1000 }, houseRules });
    expect(diceFor(battle)).toBe(6 + extra);
    expect(battle.bounds('b').diceToRoll).toBe(6);
  });

  test('follows the current strengths', () => {
    const houseRules = { sizeBonus: 'die_per_doubling' };
    const battle = duel({ a: { strength: 190 }, b: { strength: 100 }, houseRules });
    expect(diceFor(battle)).toBe(6);
    expect(diceFor(battle.round())).toBe(7);
  });
});

describe('channelling', () => {
  const channelValor = { a: { tactics: channelling('valor', 0) } };

  test("uses one of the Virtue's channels, which start at its dots, and one Willpower", () => {
    const battle = duel({ a: { commander: { virtues, willpower: 5 } } }).round(channelValor);
    expect(battle.army('a').commander).toMatchObject({
      willpower: 4,
      virtues,
      channels: { ...virtues, valor: 2 },
    });
    expect(battle.last('tactics_rolled', 'a').channel).toBe('valor');
  });

  test('costs no Willpower where none is given, and ends with the channels', () => {
    const battle = duel({ a: { commander: { virtues, channels: { valor: 1 } } } });
    expect(battle.round(channelValor).army('a').commander.willpower).toBeNull();
    expect(refusalOf(() => battle.round(channelValor)).message).toBe(
      'channel cannot be valor, because the commander has no Valor channels left: ' +
        'channel conviction, compassion or temperance, or leave it out.',
    );
  });

  test('spends nothing on an order that is replaced', () => {
    const battle = duel({ a: { commander: { virtues, willpower: 5 } } });
    battle.seal('a', channelling('valor', 0)).seal('a', scoring(0)).round();
    expect(battle.army('a').commander).toMatchObject({ willpower: 5, channels: virtues });
  });

  test.each([
    ['no virtues', {}, 'no dots in Valor'],
    ['channels but no virtues', { channels: { valor: 2 } }, 'no dots in Valor'],
    ['only other Virtues', { virtues: { compassion: 2 } }, 'channel compassion'],
    ['no channels left', { virtues, channels: { valor: 0 } }, 'no Valor channels left'],
    ['no Willpower left', { virtues, willpower: 0 }, 'no Willpower left'],
  ])('is refused with %s', (_name, commander, words) => {
    const refusal = refusalOf(() => duel({ a: { commander } }).round(channelValor));
    expect(refusal).toMatchObject({ code: 'illegal_order', faults: [{ field: 'channel' }] });
    expect(refusal.message).toContain(words);
  });
});

describe("a channel's debt", () => {
  const indebted = (channel, successes, until, plan = {}) =>
    duel({ a: { commander: { virtues }, objective: 'Hold' } }).round(
      { a: { tactics: channelling(channel, successes), ...plan }, b: { tactics: scoring(4) } },
      until,
    );

  test.each([
    ['is the dots, as the least in its Virtue', 'valor', 5, 'valor', { min: 3, max: 5 }],
    ['is every success when they are fewer', 'valor', 2, 'valor', { min: 2, max: 2 }],
    ['is nothing on no successes', 'valor', 0, 'valor', { min: 0, max: 0 }],
    ['is reserved in Valor', 'temperance', 5, 'valor', { min: 0, max: 3 }],
    ['is reserved in Conviction', 'temperance', 5, 'conviction', { min: 0, max: 3 }],
    ['is reserved in Compassion', 'temperance', 5, 'compassion', { min: 0, max: 3 }],
    ['falls due in Temperance', 'temperance', 5, 'temperance', { min: 2, max: 5 }],
  ])('%s', (_name, channel, successes, phase, bounds) => {
    expect(indebted(channel, successes, phase).bounds('a')).toEqual(bounds);
  });

  test('reserves nothing once paid', () => {
    const battle = indebted('valor', 5, 'conviction', { valor: { successes: 3 } });
    expect(battle.bounds('a')).toEqual({ min: 0, max: 2 });
  });

  test.each([
    ['spending the reserve', 'conviction', { successes: 4 }, 'must be from 0 to 3, not 4'],
    ['paying too little', 'valor', { successes: 2 }, 'must be from 3 to 5, not 2'],
    ['leaving the order empty', 'valor', {}, 'with 3 owed to Valor'],
  ])('forbids %s', (_name, channel, order, words) => {
    const refusal = refusalOf(() => indebted(channel, 5, 'valor').seal('a', order));
    expect(refusal.code).toBe('illegal_order');
    expect(refusal.message).toContain(words);
  });

  test('to Compassion leaves the choice of how to pay it', () => {
    const battle = indebted('compassion', 1, 'compassion');
    expect(battle.awaited).toContain('a');
    expect(refusalOf(() => battle.seal('a')).message).toContain('must be exactly 1, not 0');
    battle.seal('a', { subtract: 1 }).seal('b');
    expect(battle.army('a').allocation).toMatchObject({ black: 0, subtract: 1 });
  });

  test('is paid by Conviction that Temperance cancels', () => {
    const battle = indebted('conviction', 2, 'casualty');
    expect(battle.army('a')).toMatchObject({ allocation: { conviction: 2 }, objectiveDice: 0 });
    battle.round().round({ a: { tactics: scoring(3) } }, 'conviction');
    expect(battle.bounds('a')).toEqual({ min: 0, max: 3 });
  });
});
