import { setImmediate as nudgesDelivered } from 'node:timers/promises';
import { afterEach, describe, expect, jest, test } from '@jest/globals';
import { exaltedArmy, exaltedBattle } from '../support/battles.js';
import { built } from '../support/built.js';
import { withFakeIntervals } from '../support/intervals.js';
import { range } from '../support/rules.js';
import { useService } from '../support/service.js';
import { closeStreams, TRANSPORTS } from '../support/streams.js';
import { until } from '../support/until.js';

const { PIECE } = await built('engine/paging.js');
const { Nudges } = await built('battles/feed/nudges.js');
const { BattleStore } = await built('storage/battle-store.js');

const service = useService();

afterEach(() => {
  closeStreams();
  jest.restoreAllMocks();
});

const watchReads = () => jest.spyOn(service.app.get(BattleStore), 'logPage');

/** Holds back the next nudge. The function that it returns delivers it after all. */
function holdNudge() {
  const feed = service.app.get(Nudges);
  const publish = jest.spyOn(feed, 'publish').mockClear().mockReturnValueOnce(undefined);
  return () => feed.publish(...publish.mock.calls[0]);
}

describe.each(TRANSPORTS)('over %s', (_transport, follow) => {
  /** With intervals stopped there is no poll, so only a nudge can move the reader. */
  const watching = (play, setup) => () =>
    withFakeIntervals(async (tick) => {
      const table = await exaltedBattle(service, setup);
      const reader = await follow(service, table.id, table.as('gm'));
      await reader.reach(1);
      await play(table, reader, tick);
    });

  test(
    'a reader that keeps up is sent what the log holds, for one read a command',
    watching(async (table, reader) => {
      const reads = watchReads();
      await table.order('1/tactics/a').expect(200);
      const { body } = await table.order('1/tactics/b').expect(200);

      const events = await reader.reach(body.version);
      expect(reads.mock.calls.length).toBeLessThanOrEqual(2);
      expect(events).toEqual(
        await (await follow(service, table.id, table.as('a'))).reach(body.version),
      );
    }),
  );

  test(
    'a reader polls ten seconds after its own last read, and so finds what a lost nudge hid',
    watching(async (table, reader, tick) => {
      tick(6000);
      await table.order('1/tactics/a').expect(200);
      await reader.reach(2);
      const reads = watchReads();
      tick(6000);
      holdNudge();
      const { body } = await table.order('1/tactics/b').expect(200);
      expect(reads).not.toHaveBeenCalled();

      tick(4000);
      await reader.reach(body.version);
      expect(reads).toHaveBeenCalledTimes(1);
    }),
  );

  test(
    'a nudge that comes late leaves no gap and no repeat',
    watching(async (table, reader) => {
      const deliver = holdNudge();
      await table.order('1/tactics/a').expect(200);
      const { version } = (await table.order('1/tactics/b').expect(200)).body;
      await reader.reach(version);
      deliver();
      await table.referee('PUT', '/outcome', { winner: 'a' }).expect(200);

      await reader.reach(version + 1);
      expect(reader.seqs).toEqual(range(1, version + 1));
    }),
  );

  test(
    'an order that comes while the log is being read is not lost to that read',
    watching(async (table, reader) => {
      const store = service.app.get(BattleStore);
      const read = store.logPage.bind(store);
      let finishRead;
      watchReads().mockImplementationOnce(async (...page) => {
        const found = await read(...page);
        await new Promise((resolve) => (finishRead = resolve));
        return found;
      });
      service.app.get(Nudges).publish(table.id);
      await until(() => finishRead);
      await table.order('1/tactics/a').expect(200);
      await nudgesDelivered();
      finishRead();

      await reader.reach(2);
      expect(reader.seqs).toEqual([1, 2]);
    }),
  );

  test(
    'a revoked token is shown no later order, though the nudge of its revocation is lost',
    watching(async (table, reader) => {
      const { body } = await table.referee('POST', '/tokens', { role: 'gm' }).expect(200);
      await reader.reach(2);
      holdNudge();
      await service.get(table.path, body).expect(200);
      await table.order('1/tactics/a').expect(200);

      expect((await reader.end()).seqs).toEqual([1, 2]);
    }),
  );

  test(
    'a command with more than a page of events is read a page at a time',
    watching(
      async (table, reader) => {
        const reads = watchReads();
        const { body } = await table
          .referee('PATCH', '/armies/a', { doctrine: 'balanced' })
          .expect(200);

        await reader.reach(body.version);
        expect(reader.seqs).toEqual(range(1, body.version));
        expect(reads).toHaveBeenCalledWith(table.id, 1 + PIECE.count, PIECE);
      },
      { armies: [exaltedArmy('a'), exaltedArmy('b', { doctrine: 'balanced' })], seed: 'paged' },
    ),
  );
});
