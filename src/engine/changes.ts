import { clockAfter } from './clock.js';
import type { Play } from '../rules/battle/play.js';
import { stepOf } from '../rules/battle/round.js';
import type { Ruleset } from '../rules/battle/ruleset.js';
import { sum } from '../rules/lists.js';
import { packed, type StoredCheckpoint } from '../storage/packing.js';
import type { EventRow, LoggedEvent, StoredBattle } from './battle.js';

/** When a play is made, and on what. */
export interface Occasion {
  readonly before: StoredBattle;
  readonly at: string;
  readonly keyHash: string | null;
  /** A new battle has none. */
  readonly firstCheckpoint: string | null;
}

/** What one command leaves behind. Its history is text, which is quick to pass between threads. */
export interface Entry {
  readonly battle: StoredBattle;
  readonly events: readonly EventRow[];
  readonly checkpoints: readonly StoredCheckpoint[];
  /** The orders that stood in each phase that closed. */
  readonly closings: readonly { readonly step: number; readonly body: string }[];
  readonly keyHash: string | null;
}

/** Numbers and dates what a command added to a battle, ready to be stored. */
export function entryOf(ruleset: Ruleset, play: Play, occasion: Occasion): Entry {
  const { before, at, keyHash, firstCheckpoint } = occasion;
  const { record, revision, logBytes } = before;
  const { state, seed, sealed, plans } = play;
  const { version, fairness } = record;

  const events = play.events.map((played, index) => {
    const { type, round, phase, army, summary } = played;
    const seq = version + index + 1;
    const common = { seq, type, round, phase, army, at, summary };
    return { seq, body: JSON.stringify(Object.assign(common, played) satisfies LoggedEvent) };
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
    checkpoints: packed(checkpoints, firstCheckpoint),
    closings,
    keyHash,
  };
}
