import { describe, expect, test } from '@jest/globals';
import { exaltedArmy, exaltedBattle, openQuestArmy, openQuestBattle } from '../support/battles.js';
import { bothApis, refusal } from '../support/both-apis.js';
import { contractDice, sha256 } from '../support/contract-dice.js';
import { useService } from '../support/service.js';
import { rewrite } from '../support/situations.js';

const service = useService();

const START = { round: 1, phase: 'tactics' };
const facesOf = ({ roll }) => roll.dice.map(({ face }) => face);
const lastOf = async (table, type) => (await table.events()).findLast((e) => e.type === type);

describe.each(bothApis(service))('in %s', (_name, api) => {
  const rewind = async (table, caller) =>
    (await table.referee('POST', '/rewinds', START, caller).expect(200)).body;
  const concede = async (table) =>
    (await table.act('a', 'PUT', '/armies/a/concession').expect(200)).body;

  /** Rolls tactics, ends the battle, and gives b's faces and the seed that is then shown. */
  async function playOn(table) {
    for (const army of 'ab') await table.order(`1/tactics/${army}`).expect(200);
    const { seed } = (await concede(table)).fairness;
    return { seed, faces: facesOf(await lastOf(table, 'tactics_rolled')) };
  }

  test.each([
    ['drawn', undefined],
    ['chosen', 'mine'],
  ])(
    'a reopened battle leaves the seed that was %s, and rolls by a new one',
    async (_how, seed) => {
      const table = await exaltedBattle(api, { seed });
      const ended = await concede(table);
      const { fairness } = await rewind(table);
      const played = await playOn(table);

      const { commitment, seed: shown } = ended.fairness;
      expect(fairness).toEqual({
        commitment: sha256(played.seed),
        seed: null,
        seedChosen: seed !== undefined,
        rewinds: 1,
        earlier: [{ commitment, seed: shown, untilSeq: ended.version }],
      });
      expect(played.seed).not.toBe(shown);
      expect(played.faces).toEqual(contractDice(played.seed, '1/tactics/b')(6, 10));
    },
  );

  test('each reopening draws once, whatever is retried, refused or rewound again', async () => {
    const table = await exaltedBattle(api);
    const first = await concede(table);
    await table.referee('POST', '/rewinds', { round: 9, phase: 'tactics' }).expect(409);
    await table.referee('POST', '/notes', { text: 'Dusk' }).expect(200);
    expect((await table.read()).fairness).toEqual(first.fairness);

    const reopened = await rewind(table, { key: 'once' });
    expect(await rewind(table, { key: 'once' })).toEqual(reopened);
    expect((await rewind(table)).fairness).toEqual({ ...reopened.fairness, rewinds: 2 });

    const second = await concede(table);
    expect((await rewind(table)).fairness.earlier).toMatchObject([
      { seed: first.fairness.seed, untilSeq: first.version + 1 },
      { seed: second.fairness.seed, untilSeq: second.version },
    ]);
  });

  test('a battle that an earlier release reopened gets its seed before the next roll', async () => {
    const table = await exaltedBattle(api, { seed: 'shown' });
    const { version } = (await table.order('1/tactics/a').expect(200)).body;
    await rewrite(service, table, 'record', ({ fairness }) => (fairness.seed = 'shown'));
    const { fairness } = (await table.order('1/tactics/b').expect(200)).body;
    const { seed } = (await concede(table)).fairness;

    expect(fairness).toMatchObject({
      commitment: sha256(seed),
      seed: null,
      earlier: [{ commitment: sha256('shown'), seed: 'shown', untilSeq: version }],
    });
    expect(seed).not.toBe('shown');
    expect(facesOf(await lastOf(table, 'tactics_rolled'))).toEqual(
      contractDice(seed, '1/tactics/b')(6, 10),
    );
  });

  describe('a risky deed', () => {
    const heroes = [{ key: 'jade' }, { key: 'swan' }];
    const duel = () =>
      exaltedBattle(api, { armies: [exaltedArmy('a', { heroes }), exaltedArmy('b')], seed: 's' });
    const risk = (table, hero, dice = 8) =>
      table.referee('POST', '/deeds', { hero, text: 'Leaps', check: { dice } });

    test('has a die of its own at each attempt, also after a rewind puts one back', async () => {
      const table = await duel();
      for (const hero of ['jade', 'swan', 'jade']) await risk(table, hero).expect(200);
      await table.playUntil(({ phase }) => phase !== 'tactics');
      await rewind(table);
      await risk(table, 'jade').expect(200);

      const { events, formatVersion } = await table.read('/export');
      const rolls = events.filter(({ type }) => type === 'deed_rolled');
      expect(rolls.map(({ attempt }) => attempt)).toEqual([1, 1, 2, 3]);
      expect(rolls.map(facesOf)).toEqual(
        ['jade', 'swan', 'jade/2', 'jade/3'].map((label) =>
          contractDice('s', `1/tactics/a/deed/${label}`)(8, 10),
        ),
      );
      expect(formatVersion).toBe(3);
    });

    test('has at most 100 dice', async () => {
      const table = await duel();
      expect(await risk(table, 'jade', 101)).toMatchObject(refusal('invalid_input', 'check.dice'));
      await risk(table, 'jade', 100).expect(200);
    });

    test('on real dice is bound by its first roll, even before its ruling', async () => {
      const armies = [openQuestArmy('a', { heroes, dice: 'table' }), openQuestArmy('b')];
      const table = await openQuestBattle(api, { armies, bonuses: 'ruled' });
      const propose = (seat, check) =>
        table.act(seat, 'POST', '/deeds', { hero: 'jade', text: 'Duels', check });
      await propose('jade', { skill: 50, faces: [88] }).expect(200);

      const closed = refusal('deed_closed');
      for (const seat of ['jade', 'a']) {
        expect(await propose(seat, { skill: 50, faces: [12] })).toMatchObject(closed);
        expect(await propose(seat, undefined)).toMatchObject(closed);
        expect(await table.act(seat, 'DELETE', '/deeds/2')).toMatchObject(closed);
      }
      const { body } = await table.referee('PUT', '/deeds/2/ruling', { granted: true });
      expect(body.deeds).toMatchObject([{ roll: { roll: 88 }, worth: 0 }]);
    });
  });
});
