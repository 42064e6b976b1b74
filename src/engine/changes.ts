import type { Play } from '../rules/battle/play.js';
import { stepOf } from '../rules/battle/round.js';
import type { Ruleset } from '../rules/battle/ruleset.js';
import { UTF8 } from '../rules/utf8.js';
import type { EventRow, LoggedEvent, StoredBattle } from './battle.js';
import { clockAfter } from './clock.js';
import type { TokenChanges } from './tokens.js';

/** The state in which a phase opened, as JSON. */
export interface CheckpointRow {
  readonly step: number;
  readonly nextSeq: number;
  readonly body: string;
}

/** All that one command leaves behind. Its history is text, which is quick to pass between threads. */
export interface Changes {
  readonly battle: StoredBattle;
  readonly events: readonly EventRow[];
  readonly checkpoints: readonly CheckpointRow[];
  /** The orders that stood in each phase that closed. */
  readonly closings: readonly { readonly step: number; readonly body: string }[];
  /** The hash of the idempotency key that it uses up. */
  readonly keyHash: string | null;
  /** The step that it went back to. The checkpoints and closings from there on are forgotten first. */
  readonly reopened: number | null;
  readonly tokens?: TokenChanges;
  /** With `tokens`, the ids of the campaign's other battles, whose revisions rise with its own. */
  readonly siblings?: readonly string[];
  /** A battle that it begins, which has this one's owner and active webhooks. */
  readonly sequel?: Changes;
  /** Whether the battle goes, with all that it has stored. */
  readonly deleted?: boolean;
  /** Whether the battle cannot go on without it. */
  readonly essential?: boolean;
  /** About how much it adds to the store. */
  readonly bytes?: number;
}

export const bytesIn = (text: string): number => UTF8.encode(text).length;

/** Numbers and dates what a play added to a battle, and runs the clock. */
export function changesOf(
  ruleset: Ruleset,
  { record, secrets, revision, logBytes }: StoredBattle,
  play: Play,
  { now, keyHash }: { readonly now: number; readonly keyHash: string | null },
): Changes {
  const { state, seed, sealed, plans } = play;
  const { version, fairness } = record;
  const at = new Date(now).toISOString();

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
  const rewind = play.events.find(({ type }) => type === 'rewound');

  return {
    battle: {
      record: {
        ...record,
        state,
        sealed: sealed.map(({ army }) => ({ army })),
        version: version + events.length,
        // A replaced order makes no event, and must leave no other trace.
        updatedAt: events.length > 0 ? at : record.updatedAt,
        clock: clockAfter(ruleset, record.clock, play, now),
        fairness: {
          ...fairness,
          seed: state.outcome ? seed : fairness.seed,
          rewinds: fairness.rewinds + (rewind ? 1 : 0),
        },
      },
      secrets: { seed, sealed, plans, spent: secrets.spent },
      revision: revision + 1,
      logBytes: logBytes + bytesIn(texts.join('') + (keyHash ?? '')),
    },
    events,
    checkpoints,
    closings,
    keyHash,
    reopened: rewind ? stepOf(ruleset, rewind) : null,
  };
}

/** What a store keeps as a sequel's creation key, so that a retry can find it. */
export function sequelKeyOf(forerunner: string, keyHash: string): string {
  return `${forerunner}/${keyHash}`;
}
