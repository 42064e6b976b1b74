import { isRuleset } from '../games/games.js';
import { SPECTATOR } from '../service/seats.js';
import type { Ruleset } from '../service/shapes.js';
import { Shared, useStored } from '../service/stored.js';

export type View = 'table' | 'chronicle' | 'invite' | 'referee';

export type Route =
  | { page: 'home' | 'rolls' | 'lost' }
  | { page: 'setup'; ruleset: Ruleset; given: string | null }
  | { page: 'join'; id: string; token: string }
  | { page: 'return' | 'campaign'; id: string }
  | { page: 'battle'; id: string; seat: string; view: View };

export const links = {
  home: '#/',
  rolls: '#/rolls',
  /** `given` is a setup as the API takes it, to fill the form from. */
  setup: (ruleset: string, given?: object): string =>
    `#/new/${ruleset}${given ? `?setup=${encodeURIComponent(JSON.stringify(given))}` : ''}`,
  join: (id: string, token: string): string => `#/join/${id}/${token}`,
  return: (id: string): string => `#/battle/${id}`,
  campaign: (battle: string): string => `#/campaign/${battle}`,
  battle: (id: string, seat: string, view: View = 'table'): string =>
    `#/battle/${id}/${seat}/${view}`,
};

const isView = (name: string): name is View =>
  ['table', 'chronicle', 'invite', 'referee'].includes(name);

function routeOf(hash: string): Route {
  // A link pasted from a chat often brings the sentence's punctuation with it.
  const path = /^[\w/-]*/.exec(hash.replace(/^#\/?/, ''))?.[0] ?? '';
  const [page = '', id, holder, view = 'table'] = path.split('/');
  if (page === '') return { page: 'home' };
  if (page === 'rolls') return { page };
  if (page === 'new' && id && isRuleset(id)) {
    const query = new URLSearchParams(hash.slice(hash.indexOf('?')));
    return { page: 'setup', ruleset: id, given: query.get('setup') };
  }
  if (page === 'join' && id && holder) return { page, id, token: holder };
  if (page === 'campaign' && id) return { page, id };
  if (page === 'battle' && id && !holder) return { page: 'return', id };
  if (page === 'battle' && id && holder && isView(view)) return { page, id, seat: holder, view };
  return { page: 'lost' };
}

const fragment = new Shared(location.hash);

addEventListener('hashchange', () => {
  fragment.set(location.hash);
});

export const useRoute = (): Route => routeOf(useStored(fragment));

/** The seat that the address names. The service's may differ: a key with no part only watches. */
export function useSeatName(): string {
  const route = useRoute();
  return route.page === 'battle' ? route.seat : SPECTATOR;
}
