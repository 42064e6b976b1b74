import type { ComponentChildren, JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { Client } from 'warcouncil/client';
import { retract } from '../ui/notices.js';
import { useClient } from './client.js';
import { explain, failedWith, UNREACHABLE } from './failure.js';
import { Shared, useStored } from './stored.js';

const reconnections = new Shared(0);

/** After an outage, every question is asked again, and nothing goes on telling of it. */
export function noteReconnection(): void {
  retract(UNREACHABLE);
  reconnections.set(reconnections.value + 1);
}

addEventListener('online', noteReconnection);

export type Ask<Question, Value> = (
  client: Client,
  question: Question,
  options: { signal: AbortSignal },
) => Promise<Value>;

export interface Answer<Value> {
  /** The last answer stays while the next is on its way, so that a chart moves and never blinks. */
  readonly value?: Value;
  readonly error?: unknown;
  readonly stale: boolean;
  readonly retry: () => void;
}

/** Asks again this long after each answer, and when the tab comes or goes, for what no stream tells. */
export function useAgain({ stale, retry }: Answer<unknown>, ms: number | false): void {
  useEffect(() => {
    if (stale || ms === false) return undefined;
    const timer = setTimeout(retry, ms);
    document.addEventListener('visibilitychange', retry);
    return () => {
      clearTimeout(timer);
      document.removeEventListener('visibilitychange', retry);
    };
  }, [stale, ms]);
}

/** Asks the service whenever the question has changed and then rested for `restMs`. */
export function useAnswer<Question, Value>(
  question: Question,
  ask: Ask<Question, Value>,
  restMs = 60,
): Answer<Value> {
  const client = useClient();
  const [attempt, setAttempt] = useState(0);
  const [last, setLast] = useState<{ asked?: string; value?: Value; error?: unknown }>({});
  const asked = JSON.stringify([question, attempt, useStored(reconnections)]);

  useEffect(() => {
    const controller = new AbortController();
    const { signal } = controller;
    const timer = setTimeout(() => {
      void ask(client, question, { signal })
        .then(
          (value) => ({ value }),
          (error: unknown) => ({ error }),
        )
        .then((outcome) => {
          if (!signal.aborted) setLast({ asked, ...outcome });
        });
    }, restMs);
    return () => {
      clearTimeout(timer);
      controller.abort();
    };
  }, [client, asked]);

  return {
    value: last.value,
    error: last.error,
    stale: last.asked !== asked,
    retry: () => {
      setAttempt((count) => count + 1);
    },
  };
}

interface Props<Value> {
  readonly answer: Answer<Value>;
  readonly children: (value: Value) => ComponentChildren;
}

function Unanswered({ error, retry }: Answer<unknown>): JSX.Element {
  if (failedWith(error, 'unauthenticated')) return <p class="hint">This takes the host’s key.</p>;
  if (failedWith(error, 'invalid_input')) return <p class="hint">{explain(error)}</p>;
  return (
    <p class="hint">
      {explain(error)}{' '}
      <button type="button" class="link" onClick={retry}>
        Try again
      </button>
    </p>
  );
}

export function Answered<Value>({ answer, children }: Props<Value>): JSX.Element {
  const { value, error, stale } = answer;
  return (
    <div class="answer stack" aria-busy={stale}>
      {value !== undefined && children(value)}
      {error !== undefined && <Unanswered {...answer} />}
      {value === undefined && error === undefined && <p class="hint">Reckoning…</p>}
    </div>
  );
}
