import type { BattleCalls, WriteOptions } from './battle-calls.js';
import type { BodyOf } from './routes.js';
import type * as Api from './schema.js';

export type DeedProposal = BodyOf<Api.operations['proposeDeed']>;
export type DeedRuling = BodyOf<Api.operations['ruleOnDeed']>;

/** A battle's heroes, deeds and notes. */
export interface PartyClient {
  /** Adds a hero to an army, and gives its token. */
  addHero(hero: Api.NewHeroInput, options?: WriteOptions): Promise<Api.AddedHero>;
  /** Changes a hero's name, army or condition. */
  patchHero(hero: string, patch: Api.HeroPatch, options?: WriteOptions): Promise<Api.Battle>;
  /** Tells a hero's general to wait no longer. From the game master with no hero, it moves the round on. */
  markReady(round: number, who?: Api.ReadyInput, options?: WriteOptions): Promise<Api.Battle>;
  removeHero(hero: string, options?: WriteOptions): Promise<Api.Battle>;
  /** Replaces the hero's standing deed. A hero's own seat need not name the hero. */
  proposeDeed(deed: DeedProposal, options?: WriteOptions): Promise<Api.Battle>;
  /** Grants or refuses the deed of this id, and never one that has replaced it. */
  ruleOnDeed(deed: number, ruling: DeedRuling, options?: WriteOptions): Promise<Api.Battle>;
  withdrawDeed(deed: number, options?: WriteOptions): Promise<Api.Battle>;
  /** Adds narration to the log and the report. */
  addNote(text: string, options?: WriteOptions): Promise<Api.Battle>;
}

export function partyClient({ command }: BattleCalls): PartyClient {
  return {
    addHero: (body, options) => command('POST /heroes', { body }, options),
    patchHero: (hero, body, options) => command('PATCH /heroes/{hero}', { hero, body }, options),
    markReady: (round, body = {}, options) =>
      command('PUT /rounds/{round}/ready', { round, body }, options),
    removeHero: (hero, options) => command('DELETE /heroes/{hero}', { hero }, options),
    proposeDeed: (body, options) => command('POST /deeds', { body }, options),
    ruleOnDeed: (deed, body, options) =>
      command('PUT /deeds/{deed}/ruling', { deed, body }, options),
    withdrawDeed: (deed, options) => command('DELETE /deeds/{deed}', { deed }, options),
    addNote: (text, options) => command('POST /notes', { body: { text } }, options),
  };
}
