import { eventIn } from '../battle.js';
import type { UpdateDto } from '../dto/update.dto.js';
import { admit, credentialsOf } from '../host/admit.js';
import { type ApiRequest, type Host, viewFor } from '../host/host.js';
import { seatViewOf } from '../seat-view.js';
import type { Channel } from './channel.js';
import type { Message, Source } from './follower.js';

/** Each event after a cursor. */
export function eventsAfter(after: number, request: ApiRequest): Source {
  const { tokenHash } = credentialsOf(request);
  return async (channel) => {
    const { events, tokenHashes, hasMore = false } = await channel.page(after);
    const admitted = tokenHash === null ? tokenHashes.length > 0 : tokenHashes.includes(tokenHash);
    after = events.at(-1)?.seq ?? after;
    return admitted ? { messages: events, hasMore } : null;
  };
}

/** The battle and the caller's seat, whenever either has changed, with the events after a cursor. */
export function updatesAfter(after: number, request: ApiRequest, host: Host): Source {
  const { battleId, tokenHash } = credentialsOf(request);
  let lastShown = '';

  /** One load gives the token and the battle, and the events stop at that battle's version. */
  async function read(channel: Channel): Promise<Required<Message<UpdateDto>> & { shown: string }> {
    const found = await channel.store.load(battleId, tokenHash);
    const { game, seat, loaded } = admit(host.games, found, request, 'spectator');
    const { battle } = loaded;
    const { version } = battle.record;
    const page = after < version ? (await channel.page(after, version)).events : [];
    const events = page.filter(({ seq }) => seq <= version).map(eventIn);
    const view = {
      battle: viewFor(host, game, battle, seat),
      seat: seatViewOf(game, seat, battle),
    };
    const value = { ...view, events };
    const seq = events.at(-1)?.seq ?? after;
    return { seq, value, body: JSON.stringify(value), shown: JSON.stringify(view) };
  }

  return async (channel) => {
    const update = await channel.share(`update ${after} ${tokenHash}`, () => read(channel));
    // That a message comes must tell no more than what is in it.
    const isNews = update.seq > after || update.shown !== lastShown;
    ({ seq: after, shown: lastShown } = update);
    return { messages: isNews ? [update] : [], hasMore: after < update.value.battle.version };
  };
}
