import { CombinedGraphQLErrors } from '@apollo/client';
import * as rx from 'rxjs';
import { BATTLE, BATTLE_EVENTS } from './documents.js';

const RETRY_MS = 1000;

/** A refusal that waiting will not mend, such as that of a revoked token. */
function isFinal(error) {
  const code = CombinedGraphQLErrors.is(error) && error.errors[0].extensions?.code;
  return code !== false && code !== 'unavailable' && code !== 'rate_limited';
}

/** A battle's events, with no gap and no repeat: each new subscription starts after the last one seen. */
export function followEvents(apollo, { id, token }, after = 0) {
  const subscribe = () =>
    apollo.subscribe({
      query: BATTLE_EVENTS,
      variables: { id, token, after },
      fetchPolicy: 'no-cache',
    });

  return rx.defer(subscribe).pipe(
    rx.concatMap(({ data, error }) => {
      if (!error) return [data.battleEvents];
      return isFinal(error) ? rx.throwError(() => error) : [];
    }),
    rx.tap(({ seq }) => (after = seq)),
    rx.repeat({ delay: RETRY_MS }),
    rx.share(),
  );
}

/** The battle in the cache, which is read again whenever an event is newer than it. */
export function watchBattle(apollo, variables, events) {
  const fetchBattle = rx
    .defer(() => apollo.query({ query: BATTLE, variables, fetchPolicy: 'network-only' }))
    .pipe(
      rx.retry({
        delay: (error) => (isFinal(error) ? rx.throwError(() => error) : rx.timer(RETRY_MS)),
      }),
    );

  // Apollo may answer from a request that was already on its way, so once is not always enough.
  const catchUpTo = (seq) =>
    fetchBattle.pipe(
      rx.repeat(),
      rx.first(({ data }) => data.battle.version >= seq),
      rx.ignoreElements(),
    );

  const cached = apollo.watchQuery({ query: BATTLE, variables, fetchPolicy: 'cache-only' });
  const battles = rx.from(cached).pipe(
    // Apollo throws if a watcher leaves during its first, synchronous, result.
    rx.observeOn(rx.asapScheduler),
    rx.map(({ data }) => data?.battle),
  );
  const refreshing = rx
    .combineLatest([battles, events])
    .pipe(rx.switchMap(([battle, { seq }]) => (battle?.version >= seq ? [] : catchUpTo(seq))));

  return rx.merge(battles.pipe(rx.filter(Boolean)), refreshing);
}
