import type { Play } from '../rules/battle/play.js';
import { stepOf } from '../rules/battle/round.js';
import type { Ruleset } from '../rules/battle/ruleset.js';
import { sum } from '../rules/lists.js';
import type { Entry } from '../storage/locked-battle.js';
import type { LoggedEvent, StoredBattle } from '../storage/stored.js';
import { clockAfter } from './clock/clock.js';

/** Numbers and dates what a command added to a battle, ready to be stored. */
export function entryOf(
  ruleset: Ruleset,
  { record, revision, logBytes }: StoredBattle,
  play: Play,
  at: string,
  keyHash: string | null = null,
): Entry {
  const { state, seed, sealed, plans } = play;
  const { version, fairness } = record;

  const events = play.events.map(({ type, round, phase, army, summary, ...own }, index) => {
    const seq = version + index + 1;
    const event: LoggedEvent = { seq, type, round, phase, army, at, summary, ...own };
    return { event, body: JSON.stringify(event) };
  });
  const checkpoints = play.openings.map((opening) => ({
    step: stepOf(ruleset, opening.state),
    nextSeq: opening.nextSeq,
    body: JSON.stringify(opening.state),
  }));
  const closings = play.closings.map((closing) => ({
    step: stepOf(ruleset, closing),
    body: JSON.stringify(closing.orders),
  }));
  const texts = [...events, ...checkpoints, ...closings].map(({ body }) => body);
  const bytes = sum([...texts, keyHash ?? ''].map((text) => Buffer.byteLength(text)));
  const rewinds = play.events.filter((event) => event.type === 'rewound').length;

  return {
    battle: {
      record: {
        ...record,
        state,
        sealed: sealed.map(({ army }) => ({ army })),
        version: version + events.length,
        // A replaced order makes no event, and must leave no other trace.
        updatedAt: events.length > 0 ? at : record.updatedAt,
        clock: clockAfter(ruleset, record.clock, play, Date.parse(at)),
        fairness: {
          ...fairness,
          seed: state.outcome ? seed : fairness.seed,
          rewinds: fairness.rewinds + rewinds,
        },
      },
      secrets: { seed, sealed, plans },
      revision: revision + 1,
      logBytes: logBytes + bytes,
    },
    events,
    checkpoints,
    closings,
    keyHash,
  };
}
