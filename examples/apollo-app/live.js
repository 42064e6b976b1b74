import { CombinedGraphQLErrors } from '@apollo/client';
import * as rx from 'rxjs';
import { BATTLE_UPDATES } from './documents.js';

const RETRY_MS = 1000;

/** A refusal that waiting will not mend, such as that of a revoked token. */
function isFinal(error) {
  const code = CombinedGraphQLErrors.is(error) && error.errors[0].extensions?.code;
  return code !== false && code !== 'unavailable' && code !== 'rate_limited';
}

/**
 * A battle and its new events, with no gap and no repeat: each new subscription starts after the
 * last one seen. Apollo writes each battle to its cache, which updates every query that shows it.
 */
export function followBattle(apollo, { id, token }, after) {
  const subscribe = () =>
    apollo.subscribe({ query: BATTLE_UPDATES, variables: { id, token, after } });

  return rx.defer(subscribe).pipe(
    rx.concatMap(({ data, error }) => {
      if (!error) return [data.battleUpdates];
      return isFinal(error) ? rx.throwError(() => error) : [];
    }),
    rx.tap(({ battle, events }) => (after = events.at(-1)?.seq ?? after ?? battle.version)),
    rx.repeat({ delay: RETRY_MS }),
    rx.share(),
  );
}
