import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { Battle } from 'warcouncil/client';
import { tellDuration } from '../../../src/rules/battle/turn-limit.js';
import './pace.css';
import { tellTime, tellTimeLeft } from './time.js';

interface Props {
  readonly battle: Battle;
}

/** The last part of a turn limit, in which the clock turns red. */
const URGENT_SHARE = 0.2;

function Countdown({ deadline, limit }: { deadline: string; limit: number }): JSX.Element {
  const [now, setNow] = useState(Date.now);
  useEffect(() => {
    const ticking = setInterval(() => {
      setNow(Date.now());
    }, 1000);
    return () => {
      clearInterval(ticking);
    };
  }, []);
  const left = Math.min(limit, (Date.parse(deadline) - now) / 1000);
  return (
    <span
      class={left < limit * URGENT_SHARE ? 'clock urgent' : 'clock'}
      role="timer"
      title={`Until ${tellTime(deadline)}`}
    >
      {tellTimeLeft(left)}
    </span>
  );
}

export function TimeLeft({ battle: { deadline, turnLimit } }: Props): JSX.Element | null {
  if (deadline === null || turnLimit === null) return null;
  return <Countdown deadline={deadline} limit={turnLimit.seconds} />;
}

/** What will happen to this battle if nobody acts. */
export function TimeLimits({ battle }: Props): JSX.Element | null {
  const { deadline, expiresAt, outcome } = battle;
  const limit = outcome ? null : battle.turnLimit;
  if (limit === null && expiresAt === null) return null;
  return (
    <section class="sheet stack tight time-limits" aria-label="Time">
      {limit && (
        <p>
          <b>The turn limit is {tellDuration(limit.seconds)}.</b>{' '}
          {deadline === null
            ? 'The clock starts when one player waits on another.'
            : `On ${tellTime(deadline)}, the ${limit.doctrine} doctrine gives any order that is missing${battle.awaitingHeroes.length > 0 ? ', and a late hero passes' : ''}.`}
        </p>
      )}
      {expiresAt && (
        <p>
          <b>This host deletes idle battles.</b> If nothing more happens in this one, it goes on{' '}
          {tellTime(expiresAt)}. The Chronicle has records to keep.
        </p>
      )}
    </section>
  );
}
