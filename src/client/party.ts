import type * as Api from './schema.js';
import type { Transport } from './transport.js';
import { type BodyOf, keyed, type WriteOptions } from './writes.js';

export type DeedProposal = BodyOf<Api.operations['proposeDeed']>;
export type DeedRuling = BodyOf<Api.operations['ruleOnDeed']>;

/** A battle's heroes, deeds and notes. */
export interface PartyClient {
  /** Adds a hero to an army, and gives its token. */
  addHero(hero: Api.NewHeroInput, options?: WriteOptions): Promise<Api.AddedHero>;
  removeHero(hero: string, options?: WriteOptions): Promise<Api.Battle>;
  /** Replaces the hero's standing deed. A hero's own seat need not name the hero. */
  proposeDeed(deed: DeedProposal, options?: WriteOptions): Promise<Api.Battle>;
  /** Grants or refuses the deed of this id, and never one that has replaced it. */
  ruleOnDeed(deed: number, ruling: DeedRuling, options?: WriteOptions): Promise<Api.Battle>;
  withdrawDeed(deed: number, options?: WriteOptions): Promise<Api.Battle>;
  /** Adds narration to the log and the report. */
  addNote(text: string, options?: WriteOptions): Promise<Api.Battle>;
}

export function partyClient({ call, routes }: Transport, id: string): PartyClient {
  return {
    addHero(body, options) {
      const request = { params: keyed({ id }, options), body };
      const route = '/v1/battles/{id}/heroes';
      return call((init) => routes.POST(route, { ...init, ...request }), options);
    },

    removeHero(hero, options) {
      const request = { params: keyed({ id, hero }, options) };
      const route = '/v1/battles/{id}/heroes/{hero}';
      return call((init) => routes.DELETE(route, { ...init, ...request }), options);
    },

    proposeDeed(body, options) {
      const request = { params: keyed({ id }, options), body };
      const route = '/v1/battles/{id}/deeds';
      return call((init) => routes.POST(route, { ...init, ...request }), options);
    },

    ruleOnDeed(deed, body, options) {
      const request = { params: keyed({ id, deed }, options), body };
      const route = '/v1/battles/{id}/deeds/{deed}/ruling';
      return call((init) => routes.PUT(route, { ...init, ...request }), options);
    },

    withdrawDeed(deed, options) {
      const request = { params: keyed({ id, deed }, options) };
      const route = '/v1/battles/{id}/deeds/{deed}';
      return call((init) => routes.DELETE(route, { ...init, ...request }), options);
    },

    addNote(text, options) {
      const request = { params: keyed({ id }, options), body: { text } };
      const route = '/v1/battles/{id}/notes';
      return call((init) => routes.POST(route, { ...init, ...request }), options);
    },
  };
}
